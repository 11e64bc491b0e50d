import { digest32 } from '../../engine/digest';
import type { MatchEvent, MatchTerms, Moves } from '../../formats/online/match-log';
import { MAX_ROUNDS } from '../../rules/match-limits';
import { BETWEEN_ROUNDS_MS, MAX_MATCH_MS, ONLINE_COUNTDOWN_MS } from '../../rules/online-limits';
import { scoreOf } from '../match/standings';
import { HostedRound, type Conduct } from './hosted-round';
import { gameMakerOf } from './match-terms';

/** What happens to a match from outside. A `tick` only lets time pass. */
export type Happening =
  | ({ readonly type: 'moves'; readonly seat: number; readonly round: number } & Moves)
  | { readonly type: 'forfeit' | 'drop' | 'return'; readonly seat: number }
  | { readonly type: 'tick' };

/** A match as the server plays it. It has no clock and no socket: it is told what happens, and answers with events. */
export class HostedMatch {
  isOver = false;
  private readonly terms: MatchTerms;
  private readonly seed: number;
  private readonly makeGame: ReturnType<typeof gameMakerOf>;
  private readonly events: MatchEvent[] = [];
  private readonly winners: (number | null)[] = [];
  private readonly conducts: readonly Conduct[];
  private readonly forfeited = new Set<number>();
  /** Null between rounds. */
  private round: HostedRound | null = null;
  /** When the round's clock is at 0. Between rounds, when the next one's countdown begins. */
  private startMs: number;
  private readonly deadlineMs: number;

  constructor(terms: MatchTerms, seed: number, nowMs: number) {
    this.terms = terms;
    this.seed = seed;
    this.makeGame = gameMakerOf(terms);
    this.conducts = terms.players.map(() => ({ awayMs: 0, lateMs: 0, inputs: 0 }));
    this.startMs = nowMs;
    this.deadlineMs = nowMs + MAX_MATCH_MS;
  }

  take(happening: Happening, nowMs: number): MatchEvent[] {
    if (this.isOver) return [];
    // The next round waits for one who has dropped, until they return or forfeit.
    const isAwaited = this.conducts.some(({ awayMs }, seat) => awayMs === Infinity && !this.forfeited.has(seat));
    if (!this.round && nowMs >= this.startMs && !isAwaited) this.beginRound(nowMs);
    const roundMs = nowMs - this.startMs;
    if (happening.type === 'moves' && happening.round === this.winners.length) {
      const { seat, inputs, untilMs } = happening;
      this.round?.takeMoves(seat, { inputs, untilMs }, roundMs);
    }
    if (happening.type === 'drop') this.conducts[happening.seat].awayMs = Infinity;
    if (happening.type === 'return') this.conducts[happening.seat].awayMs = roundMs;
    if (happening.type === 'forfeit') this.forfeit(happening.seat);
    if (happening.type === 'tick') {
      this.round?.hurry(roundMs);
      for (const seat of this.round?.seatsToForfeit(roundMs) ?? []) this.forfeit(seat);
    }
    this.settle(nowMs);
    return this.events.splice(0);
  }

  private beginRound(nowMs: number): void {
    const seed = digest32(`${this.seed}:${this.winners.length}`);
    const games = this.terms.players.map((_, seat) => this.makeGame(seat, seed));
    for (const conduct of this.conducts) conduct.awayMs = 0;
    this.round = new HostedRound(games, this.conducts, (event) => this.events.push(event));
    this.startMs = nowMs + ONLINE_COUNTDOWN_MS;
    this.events.push({ type: 'round', seed, startMs: this.startMs });
    for (const seat of this.forfeited) this.round.forfeit(seat);
  }

  private forfeit(seat: number): void {
    if (this.forfeited.has(seat)) return;
    this.forfeited.add(seat);
    this.round?.forfeit(seat);
    this.events.push({ type: 'forfeit', seat });
  }

  private settle(nowMs: number): void {
    const verdict = this.round?.verdict();
    if (this.round && verdict) {
      const games = this.round.boards.map(({ game }) => game);
      this.events.push({ type: 'round-over', ...verdict, hashes: games.map((game) => game.outcomeHash()) });
      this.winners.push(verdict.winner);
      [this.round, this.startMs] = [null, nowMs + BETWEEN_ROUNDS_MS];
    }
    if (!this.round && this.isDecided()) this.end({ type: 'over' });
    else if (nowMs > this.deadlineMs) this.end({ type: 'stopped', reason: 'tooLong' });
  }

  private isDecided(): boolean {
    const players = this.terms.players.map((_, seat) => ({ forfeited: this.forfeited.has(seat) }));
    if (this.winners.length === MAX_ROUNDS || this.forfeited.size === players.length) return true;
    return scoreOf(this.winners, players, this.terms.wins).winner !== null;
  }

  private end(event: MatchEvent): void {
    this.isOver = true;
    this.events.push(event);
  }
}
