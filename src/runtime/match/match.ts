import { Hands, idleMsOf, type Mind } from '../../bot/hands';
import { skillOf } from '../../bot/levels';
import { Handling } from '../../components/handling';
import { RESIGN_ACTION } from '../../components/versus';
import { digest32 } from '../../engine/digest';
import { DOWN } from '../../engine/input-buffer';
import { refusal } from '../../engine/params';
import { problem } from '../../formats/reading/problems';
import { type Contestant, type MatchReplay } from '../../formats/replay/match-replay';
import { Heard } from '../../formats/replay/match-reports';
import { type Replay } from '../../formats/replay/replay';
import { sidesOf, type Seating } from '../../formats/replay/seating';
import { createBlockGame, type BlockGame } from '../blocks/block-game';
import type { GameStart } from '../blocks/options';
import { ownMind, type Answer } from '../bot/own-mind';
import { wholeTicks } from '../simulation';
import { giveParcel, listenForNews } from './board-news';
import type { MatchRules } from './match-ruleset';
import { MatchWorld } from './match-world';

export interface Entrant extends Pick<GameStart, 'board' | 'queue'> {
  readonly who: Contestant;
  readonly handling: Handling;
  /** For a bot: its pieces a second, and its mind for a round with some seed. */
  readonly bot?: { readonly pace: number; readonly mindFor: (seed: number, game: BlockGame) => Mind };
}

/** How a match begins, with nothing left to look up. */
export interface MatchStart extends Pick<GameStart, 'mode' | 'seed'> {
  readonly rules: MatchRules;
  readonly wins: number;
  readonly seats: readonly Entrant[];
}

/** The guards are for fingers, and would only cost a bot its drops. */
export const BOT_HANDLING: Handling = { ...Handling.create(), lockGuardMs: 0, bounceGuardMs: 0 };

export const seatOfMind = (
  who: Contestant,
  pace: number,
  mindFor: (seed: number, game: BlockGame) => Mind,
): Entrant => ({
  who,
  handling: BOT_HANDLING,
  bot: { pace, mindFor },
});

/** One of our bots.  */
export function seatOfLevel(level: number, ask: Answer, pace = skillOf(level).pace): Entrant {
  return seatOfMind({ bot: level }, pace, (seed, game) => ownMind(game, skillOf(level), seed, ask));
}

export function checkSeats(players: readonly Seating[]): void {
  if (sidesOf(players).length < 2) throw problem('oneTeam');
}

/** A match whose boards are all played here, in step. */
export class LocalMatch {
  readonly start: MatchStart;
  readonly state: MatchWorld;
  hands: readonly Hands[] = [];
  private readonly past: Replay[][] = [];
  private readonly spare = { ms: 0 };

  /** With `played`, it goes on from those rounds, whose games have been played to their ends. */
  constructor(start: MatchStart, played: readonly { games: readonly BlockGame[]; heard: Heard }[] = []) {
    const players = start.seats.map(({ who }) => who);
    checkSeats(players);
    this.start = start;
    this.state = new MatchWorld(players, start.wins, start.rules.match);
    for (const { games, heard } of played) {
      this.beginRound(games);
      this.state.follow(heard);
    }
    if (played.length === 0) this.beginRound();
  }

  get games(): readonly BlockGame[] {
    return this.state.games;
  }

  get timeMs(): number {
    return Math.max(...this.games.map(({ world }) => world.clock.timeMs));
  }

  /** Runs all the games, until the round is over. */
  advance(ms: number): void {
    const { state, games, hands } = this;
    for (let left = wholeTicks(this.spare, ms); left > 0 && !state.round.end;) {
      for (const each of hands) each.act();
      const idleMs = games.reduce((most, game) => most && idleMsOf(game, hands, most), left);
      const { passedMs, delivered } = state.wait(idleMs - 1);
      // Unless the match has news of its own, the step ends with a look at the boards, which a program may have changed.
      const hasNews = delivered.length > 0 || Boolean(state.round.end);
      const ms = passedMs + Number(!hasNews);
      for (const game of games) game.advance(ms);
      for (const { to, parcel } of hasNews ? delivered : state.hear(state.look())) giveParcel(games[to], parcel);
      left -= ms;
    }
  }

  /** The seat loses on the next tick, if its list has the system for that. */
  forfeit(seat: number): void {
    this.state.tell(seat, { forfeited: true });
    this.games[seat].give(RESIGN_ACTION, DOWN);
  }

  nextRound(): void {
    if (!this.state.round.end) throw refusal('The round', 'over before the next begins', 'playing');
    if (this.state.isOver) throw new Error('The match is over, and has no next round.');
    this.beginRound();
  }

  replay(): MatchReplay {
    const rounds = [...this.past, this.games.map((game) => game.replay())];
    return this.state.replay(rounds);
  }

  /** The boards share a seed, and so their pieces. */
  private beginRound(given?: readonly BlockGame[]): void {
    const { mode, rules, seats } = this.start;
    if (this.games.length > 0) this.past.push(this.games.map((game) => game.replay()));
    const seed = this.past.length === 0 ? this.start.seed : digest32(`${this.start.seed}:${this.past.length}`);
    const games =
      given ??
      seats.map(({ handling, board, queue }) => createBlockGame({ mode, seed, rules, handling, board, queue }));
    this.hands = seats.flatMap(({ bot }, index) =>
      bot ? new Hands(games[index], bot.mindFor(digest32(`${seed}:${index}`), games[index]), bot.pace) : [],
    );
    games.forEach((game, from) => listenForNews(game, (news) => this.state.tell(from, news)));
    this.state.beginRound(games);
  }
}
