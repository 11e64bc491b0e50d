import { LOOPBACK } from '../server/listen';
import { DUEL_NUMBERS } from './duel';
import { SIMULATE_NUMBERS } from './simulate';

export const DEFAULT_PORT = 4817;
export const HOST_DEFAULTS = { port: '4819', host: LOOPBACK, data: 'cellfall-data' };

const { games, seed, pace, cap } = SIMULATE_NUMBERS;

export const HELP = `Usage: cellfall [--port <number>] [--no-open]
       cellfall host [options]
       cellfall remove <board> <name> [--data <dir>]
       cellfall remove <item> [--data <dir>]
       cellfall reports [--data <dir>]
       cellfall dismiss <item> [--data <dir>]
       cellfall ban <name> [--data <dir>]
       cellfall free <name> [--data <dir>]
       cellfall move [--data <dir>]
       cellfall simulate <mode or ruleset file> [options]
       cellfall verify <replay file or link>... [--json]
       cellfall review <replay file or link> [options]
       cellfall solve <board> --queue <pattern> [options]
       cellfall duel <A> <B> [options]
       cellfall bot

Serves the game on this computer and opens it in your browser.
  --port <number>  The port on 127.0.0.1 (default ${DEFAULT_PORT}; 0 picks a free one).
                   The browser keeps scores by address, so each port has its own.
  --no-open        Don't open the browser.

host serves the game with rooms, shared boards and a gallery.
DATABASE_URL and REDIS_URL put it on PostgreSQL and Redis.
  --port <number>  The port (default ${HOST_DEFAULTS.port}; 0 picks a free one).
  --host <address> The address to listen on (default ${HOST_DEFAULTS.host}). 0.0.0.0 lets others in.
  --data <dir>     The folder of the embedded database (default ${HOST_DEFAULTS.data}).
  --trust-proxy    Believe X-Forwarded-For from other machines too, for a proxy that is on one.
  --peer-address <name:port>
                   Where the other processes reach this one, if not where it listens.

remove takes a name off a shared board, as in "cellfall remove sprint Ada", or an item out of the gallery.
reports lists the items that players have reported, and dismiss drops the reports of one that may stay.
ban removes a name's entries, items and rating, and keeps it off the boards and out of the rooms.
free lifts a ban, or lets anyone take a name whose secret is lost. For all these, the server may be running.
move copies the embedded database into the empty PostgreSQL database at DATABASE_URL. Stop the server first.

simulate has the autoplayer play, and prints survival time, score and lines.
A ruleset is compared with the mode that it was made from.
  --games <N>      How many games (default ${games.default}).
  --seed <S>       The first game's seed; the others follow it (default ${seed.default}).
  --pace <number>  Pieces a second (default ${pace.default}).
  --bot <level>    Have the bot play, by the game's own rules, from level 1 to 10. It is far slower.
  --cap <seconds>  The game time at which a game is stopped (default ${cap.default}).
  --json           Print JSON.

verify plays replays, and prints each one's result and whether the rules were its mode's own.
If a hash differs, it names the time and exits with 1.

review has the bot grade every piece of a replay, and prints the accuracy and the mistakes.
  --player <N>     Of a match: whose board, from 1 (default 1).
  --round <N>      Of a match: which round, from 1 (default the last).
  --json           Print every move's grade as JSON.

solve prints how many queues of a pattern, such as "T,*p4", can make a perfect clear, and which fail.
The board is a fumen, its rows from the top with / between them, or a file with either or with a level.
  --lines <N>      The rows to clear, from 1 to 6 (default the most up to 4 that the queue is long enough for).
  --rotation <name>
                   How pieces turn (default srs).
  --half-turns     Allow half turns.
  --no-hold        Allow no hold.
  --json           Print JSON.

duel plays two bots against each other at an equal pace. A side is one of our levels, from 1 to 10,
or the command of a bot that speaks the Tetris Bot Protocol, in quotes.
  --games <N>      How many games (default ${DUEL_NUMBERS.games.default}).
  --seed <S>       The first game's seed; the others follow it (default ${DUEL_NUMBERS.seed.default}).
  --pace <number>  Pieces a second of game time (default ${DUEL_NUMBERS.pace.default}).
  --table <name>   The attack table: classic (the default), modern, chaining or charging.
  --think <ms>     How long an outside bot may think before it is asked (default ${DUEL_NUMBERS.think.default}).
  --timeout <s>    How long it then has to answer, or forfeit (default ${DUEL_NUMBERS.timeout.default}).
  --replays <dir>  Save each game's replay in this folder.
  --json           Print JSON.

bot is our strongest bot, speaking that protocol on standard input and output.

  -h, --help       Show this help.
  -v, --version    Show the version.`;
