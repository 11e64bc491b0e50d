import { Hands, ownMind, type Mind } from '../../bot/hands';
import { skillOf } from '../../bot/levels';
import { Handling } from '../../components/handling';
import { suitsBot } from '../../components/resources';
import { RESIGN_ACTION } from '../../components/versus';
import { digest32 } from '../../engine/digest';
import { DOWN } from '../../engine/input-buffer';
import { refusal } from '../../engine/params';
import type { TunedSystem } from '../../engine/slot';
import { problem } from '../../formats/reading/problems';
import { headerOf } from '../../formats/reading/versions';
import { MATCH, type Contestant, type MatchReplay } from '../../formats/replay/match-replay';
import { recordedSystems, type Replay } from '../../formats/replay/replay';
import { WIDEST_SEARCHED } from '../../geometry/grid';
import type { ResolvedRuleset } from '../../rulesets/resolved-ruleset';
import { createBlockGame, type BlockGame } from '../blocks/block-game';
import type { GameStart } from '../blocks/options';
import { wholeTicks } from '../simulation';
import { giveAttack, listenForAttacks, MatchWorld } from './match-world';

export interface Entrant extends Pick<GameStart, 'board' | 'queue'> {
  readonly who: Contestant;
  readonly handling: Handling;
  /** For a bot: its pieces a second, and its mind for a round with some seed. */
  readonly bot?: { readonly pace: number; readonly mindFor: (seed: number) => Mind };
}

/** How a match begins, with nothing left to look up. */
export interface MatchStart extends Pick<GameStart, 'mode' | 'seed'> {
  readonly rules: ResolvedRuleset;
  /** Unless they are the usual ones. */
  readonly matchSystems?: readonly TunedSystem[];
  readonly wins: number;
  readonly seats: readonly Entrant[];
}

/** The guards are for fingers, and would only cost a bot its drops. */
const BOT_HANDLING: Handling = { ...Handling.create(), lockGuardMs: 0, bounceGuardMs: 0 };

export const seatOfMind = (who: Contestant, pace: number, mindFor: (seed: number) => Mind): Entrant => ({
  who,
  handling: BOT_HANDLING,
  bot: { pace, mindFor },
});

/** One of our bots. `answer` is `think`, here or in a worker. */
export function seatOfLevel(level: number, answer: Parameters<typeof ownMind>[2], pace = skillOf(level).pace): Entrant {
  return seatOfMind({ bot: level }, pace, (seed) => ownMind(skillOf(level), seed, answer));
}

/** A match whose boards are all played here, in step. */
export class LocalMatch {
  readonly start: MatchStart;
  readonly state: MatchWorld;
  hands: readonly Hands[] = [];
  private readonly past: Replay[][] = [];
  private readonly spare = { ms: 0 };

  /** With `played`, it goes on from those rounds, whose games have been played to their ends. */
  constructor(start: MatchStart, played: readonly (readonly BlockGame[])[] = []) {
    if (start.seats.some(({ bot }) => bot) && !suitsBot(start.rules.well))
      throw problem('wellBeyondTheBot', WIDEST_SEARCHED);
    this.start = start;
    this.state = new MatchWorld(start.seats.length, start.wins, start.matchSystems?.slice(), start.seed);
    for (const games of played) {
      this.beginRound(games);
      this.state.tick();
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
    for (let left = wholeTicks(this.spare, ms); left > 0 && !state.round.end; left--) {
      for (const each of hands) each.act();
      for (const game of games) game.advance(1);
      for (const { to, lines } of state.tick()) giveAttack(games[to], lines);
    }
  }

  /** The seat loses on the next tick, if its list has the system for that. */
  forfeit(seat: number): void {
    this.state.forfeit(seat);
    this.games[seat].give(RESIGN_ACTION, DOWN);
  }

  nextRound(): void {
    if (!this.state.round.end) throw refusal('The round', 'over before the next begins', 'playing');
    if (this.state.isOver) throw new Error('The match is over, and has no next round.');
    this.beginRound();
  }

  replay(): MatchReplay {
    const { wins, seats, matchSystems } = this.start;
    const players = seats.map(({ who }, seat) => ({
      ...who,
      ...(this.state.hasForfeited(seat) && { forfeited: true }),
    }));
    const rounds = [...this.past, this.games.map((game) => game.replay())];
    return structuredClone({
      ...headerOf(MATCH),
      wins,
      players,
      ...(matchSystems && { systems: recordedSystems(matchSystems) }),
      rounds,
    });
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
      bot ? new Hands(games[index], bot.mindFor(digest32(`${seed}:${index}`)), bot.pace) : [],
    );
    games.forEach((game, from) => listenForAttacks(game, (lines) => this.state.attack(from, lines)));
    this.state.beginRound(games);
  }
}
