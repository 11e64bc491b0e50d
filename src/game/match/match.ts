import { Hands } from '../../bot/hands';
import type { Mind } from '../../bot/mind';
import type { Handling } from '../../components/handling';
import { digest32 } from '../../engine/digest';
import { refusal } from '../../engine/params';
import { MATCH, type Contestant, type MatchReplay } from '../../formats/match-replay';
import type { Replay } from '../../formats/replay';
import { headerOf } from '../../formats/versions';
import { MAX_ROUNDS } from '../../rules/match-limits';
import type { ResolvedRules } from '../../rulesets/resolved-rules';
import { createBlockGame, type BlockGame } from '../block-game';
import type { GameStart } from '../options';
import { wholeTicks } from '../ticks';
import { Round } from './round';
import { roundViewOf, scoreOf, type MatchScore, type RoundView } from './standings';

export interface Seat extends Pick<GameStart, 'board' | 'queue'> {
  readonly who: Contestant;
  readonly handling: Handling;
  /** For a bot: its pieces a second, and its mind for a round with some seed. */
  readonly bot?: { readonly pace: number; readonly mindFor: (seed: number) => Mind };
}

/** How a match begins, with nothing left to look up. */
export interface MatchStart extends Pick<GameStart, 'mode' | 'seed'> {
  readonly rules: ResolvedRules;
  readonly wins: number;
  readonly seats: readonly Seat[];
}

/** Rounds, until someone has won enough of them. */
export class RunningMatch {
  readonly start: MatchStart;
  round: Round;
  private readonly past: { winner: number | null; replays: Replay[] }[] = [];
  private readonly spare = { ms: 0 };

  constructor(start: MatchStart) {
    this.start = start;
    this.round = this.newRound();
  }

  get games(): readonly BlockGame[] {
    return this.round.games;
  }

  /** From 0. */
  get roundIndex(): number {
    return this.past.length;
  }

  /** Whether another round is to follow this one. */
  get goesOn(): boolean {
    return this.score().winner === null && this.past.length + 1 < MAX_ROUNDS;
  }

  advance(ms: number): void {
    for (let left = wholeTicks(this.spare, ms); left > 0 && !this.round.isOver; left--) this.round.tick();
  }

  view(): RoundView {
    return roundViewOf(this.games);
  }

  score(): MatchScore {
    const winners = [...this.past, this.view()].map(({ winner }) => winner);
    return scoreOf(
      winners,
      this.start.seats.map(({ who }) => who),
      this.start.wins,
    );
  }

  nextRound(): void {
    if (!this.round.isOver) throw refusal('The round', 'over before the next begins', 'playing');
    if (!this.goesOn) throw new Error('The match is over, and has no next round.');
    this.past.push({ winner: this.view().winner, replays: this.games.map((game) => game.replay()) });
    this.round = this.newRound();
  }

  replay(): MatchReplay {
    const rounds = [...this.past.map(({ replays }) => replays), this.games.map((game) => game.replay())];
    const { wins, seats } = this.start;
    return structuredClone({ ...headerOf(MATCH), wins, players: seats.map(({ who }) => who), rounds });
  }

  /** The boards share a seed, and so their pieces. */
  private newRound(): Round {
    const { mode, rules, seats } = this.start;
    const seed = this.past.length === 0 ? this.start.seed : digest32(`${this.start.seed}:${this.past.length}`);
    const games = seats.map(({ handling, board, queue }) =>
      createBlockGame({ mode, seed, rules, handling, board, queue }),
    );
    const hands = seats.flatMap(({ bot }, index) =>
      bot ? new Hands(games[index], bot.mindFor(digest32(`${seed}:${index}`)), bot.pace) : [],
    );
    return new Round(games, hands);
  }
}
