#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import open from 'open';
import { refusal } from '../engine/params';
import { speakProtocol } from './bot';
import { duel, DUEL_NUMBERS } from './duel';
import { review } from './review';
import { serveSite } from './serve-site';
import { simulate, SIMULATE_NUMBERS } from './simulate';
import { verify } from './verify';

const DEFAULT_PORT = 4817;

const { games, seed, pace, cap } = SIMULATE_NUMBERS;

const HELP = `Usage: cellfall [--port <number>] [--no-open]
       cellfall simulate <mode or ruleset file> [options]
       cellfall verify <replay file or link> [--json]
       cellfall review <replay file or link> [options]
       cellfall duel <A> <B> [options]
       cellfall bot

Serves the game on this computer and opens it in your browser.
  --port <number>  The port on 127.0.0.1 (default ${DEFAULT_PORT}; 0 picks a free one).
                   The browser keeps scores by address, so each port has its own.
  --no-open        Don't open the browser.

simulate has the autoplayer play, and prints survival time, score and lines.
A ruleset is compared with the mode that it was made from.
  --games <N>      How many games (default ${games.default}).
  --seed <S>       The first game's seed; the others follow it (default ${seed.default}).
  --pace <number>  Pieces a second (default ${pace.default}).
  --cap <seconds>  The game time at which a game is stopped (default ${cap.default}).
  --json           Print JSON.

verify plays a replay and prints its result. If a hash differs, it names the time and exits with 1.

review has the bot grade every piece of a replay, and prints the accuracy and the mistakes.
  --player <N>     Of a match: whose board, from 1 (default 1).
  --round <N>      Of a match: which round, from 1 (default the last).
  --json           Print every move's grade as JSON.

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

const [TEXT, SWITCH] = [{ type: 'string' }, { type: 'boolean' }] as const;
const COMMON = { help: { ...SWITCH, short: 'h' }, version: { ...SWITCH, short: 'v' } } as const;
const SERVE = { ...COMMON, port: TEXT, 'no-open': SWITCH } as const;
const RESULT = { ...COMMON, json: SWITCH } as const;
const GAMES = { ...RESULT, games: TEXT, seed: TEXT, pace: TEXT } as const;

function readArguments<const Config extends ParseArgsConfig>(config: Config): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (cause) {
    throw new Error(`${(cause as Error).message}\nRun "cellfall --help" for the options.`, { cause });
  }
}

function readPort(text = String(DEFAULT_PORT)): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw refusal('--port', 'a whole number from 0 to 65535', text);
  return Number(text);
}

function readVersion(): string {
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

/** Returns whether the flags asked for that, and nothing else is to be done. */
function printHelpOrVersion({ help, version }: { help?: boolean; version?: boolean }): boolean {
  if (help || version) console.log(help ? HELP : readVersion());
  return Boolean(help ?? version);
}

/** Reads a command's flags and its `count` other arguments, and runs it. `usage` says what those are. */
function command<const Options extends typeof COMMON>(
  options: Options,
  [count, usage]: [number, string],
  run: (positionals: string[], flags: ReturnType<typeof parseArgs<{ options: Options }>>['values']) => unknown,
): () => unknown {
  return () => {
    const { values, positionals } = readArguments({ args: process.argv.slice(3), options, allowPositionals: true });
    if (printHelpOrVersion(values)) return undefined;
    if (positionals.length !== count) throw new Error(`${process.argv[2]} takes ${usage}.`);
    return run(positionals, values);
  };
}

const COMMANDS = new Map(
  Object.entries({
    simulate: command(
      { ...GAMES, cap: TEXT },
      [1, 'one mode or ruleset file, as in "cellfall simulate marathon"'],
      ([what], flags) => simulate(what, flags),
    ),
    verify: command(RESULT, [1, 'one replay, as in "cellfall verify sprint.cellfall.json"'], ([source], flags) =>
      verify(source, flags),
    ),
    review: command(
      { ...RESULT, player: TEXT, round: TEXT },
      [1, 'one replay, as in "cellfall review sprint.cellfall.json"'],
      ([source], flags) => review(source, flags),
    ),
    duel: command(
      { ...GAMES, table: TEXT, think: TEXT, timeout: TEXT, replays: TEXT },
      [2, 'two sides, as in "cellfall duel 10 7". Put a command in quotes'],
      duel,
    ),
    bot: command(COMMON, [0, 'no arguments'], () => speakProtocol(readVersion())),
  }),
);

async function main(): Promise<void> {
  const named = COMMANDS.get(process.argv[2]);
  if (named) await named();
  else await serve();
}

async function serve(): Promise<void> {
  const flags = readArguments({ options: SERVE }).values;
  if (printHelpOrVersion(flags)) return;
  const address = await serveSite(fileURLToPath(new URL('../site', import.meta.url)), readPort(flags.port));
  console.log(`Cellfall is at ${address} (Ctrl+C stops it).`);
  if (!flags['no-open']) await open(address).catch(() => console.log('Open that address in your browser.'));
}

main().catch((error: unknown) => {
  console.error(`cellfall: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
