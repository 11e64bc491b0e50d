import { digest32 } from '../../engine/digest';
import type { MatchEvent, MatchTerms, SentMoves } from '../../formats/online/match-log';
import { isSame } from '../../formats/reading/is-same';
import { recordedSystems } from '../../formats/replay/replay';
import { BETWEEN_ROUNDS_MS, MAX_MATCH_MS, ONLINE_COUNTDOWN_MS } from '../../geometry/tables/online-limits';
import { usualMatchList } from '../match/match-ruleset';
import { MatchWorld } from '../match/match-world';
import { HostedRound, type Conduct } from './hosted-round';
import { gameMakerOf, worldOfTerms } from './relayed-board';

/** What happens to a match from outside. A `tick` only lets time pass, and a `stall` says that the server has stood still until now. */
export type Happening =
  | ({ readonly type: 'moves'; readonly seat: number; readonly round: number } & SentMoves)
  | { readonly type: 'forfeit' | 'drop' | 'return'; readonly seat: number }
  | { readonly type: 'tick' | 'stall' | 'last-round' };

/** A match as the server plays it. It has no clock and no socket: it is told what happens, and answers with events. */
export class HostedMatch {
  isOver = false;
  private readonly terms: MatchTerms;
  private readonly seed: number;
  private readonly makeGame: ReturnType<typeof gameMakerOf>;
  private readonly events: MatchEvent[] = [];
  private readonly state: MatchWorld;
  private readonly conducts: readonly Conduct[];
  /** The seats whose connection is down. */
  private readonly away = new Set<number>();
  /** Null between rounds. */
  private round: HostedRound | null = null;
  /** Whether the match has work to do while no page has news: it has bots, or a list that may go by time or by the stacks. */
  private readonly isLively: boolean;
  /** When the round's clock is at 0. Between rounds, when the next one's countdown begins. */
  private startMs: number;
  private readonly deadlineMs: number;
  private isLastRound = false;

  constructor(terms: MatchTerms, seed: number, nowMs: number) {
    this.terms = terms;
    this.seed = seed;
    this.makeGame = gameMakerOf(terms, true);
    this.conducts = terms.players.map(() => ({ lateMs: 0, inputs: 0 }));
    this.state = worldOfTerms(terms);
    this.isLively =
      terms.players.some(({ bot }) => bot) || !isSame(terms.matchSystems, recordedSystems(usualMatchList()));
    this.startMs = nowMs;
    this.deadlineMs = nowMs + MAX_MATCH_MS;
  }

  take(happening: Happening, nowMs: number): MatchEvent[] {
    if (this.isOver) return [];
    // The next round waits for one who has dropped, until they return or forfeit.
    const isAwaited = (): boolean => [...this.away].some((seat) => !this.state.hasForfeited(seat));
    if (happening.type === 'last-round') this.isLastRound = true;
    if (!this.round && nowMs >= this.startMs && !isAwaited() && !this.isLastRound) this.beginRound(nowMs);
    const roundMs = nowMs - this.startMs;
    if (happening.type === 'moves' && happening.round === this.state.round.index)
      this.round?.takeMoves(happening.seat, happening, roundMs);
    if (happening.type === 'drop') this.away.add(happening.seat);
    if (happening.type === 'return') this.away.delete(happening.seat);
    if (happening.type === 'forfeit') this.forfeit(happening.seat, roundMs);
    if (happening.type === 'stall') this.round?.excuse(roundMs);
    if (happening.type === 'tick') {
      this.round?.hurry(roundMs);
      if (this.isLively && roundMs > 0) this.round?.keepTime(roundMs);
      for (const seat of this.round?.seatsToForfeit(roundMs) ?? []) this.forfeit(seat, roundMs);
    }
    this.settle(nowMs);
    return this.events.splice(0);
  }

  private beginRound(nowMs: number): void {
    const seed = digest32(`${this.seed}:${this.state.round.index + 1}`);
    this.state.beginRound(this.terms.players.map((_, seat) => this.makeGame(seat, seed)));
    this.round = new HostedRound(this.state, this.conducts, (event) => this.events.push(event));
    this.startMs = nowMs + ONLINE_COUNTDOWN_MS;
    this.events.push({ type: 'round', seed, startMs: this.startMs });
    for (const seat of this.terms.players.keys()) if (this.state.hasForfeited(seat)) this.round.forfeit(seat);
    this.round.play(0);
  }

  private forfeit(seat: number, roundMs: number): void {
    if (this.state.hasForfeited(seat)) return;
    this.events.push({ type: 'forfeit', seat });
    this.round?.forfeit(seat);
    if (this.round) {
      this.state.tell(seat, { forfeited: true });
      this.round.play(roundMs);
    } else this.events.push({ type: 'heard', ...this.state.forfeitNow(seat) });
  }

  private settle(nowMs: number): void {
    const { round, games } = this.state;
    if (this.round && round.end) {
      this.events.push({ type: 'round-over', ...round.end, hashes: games.map((game) => game.viewHash()) });
      [this.round, this.startMs] = [null, nowMs + BETWEEN_ROUNDS_MS];
    }
    if (this.state.isOver) this.end({ type: 'over', winner: this.state.score().winner });
    else if (this.terms.players.every(({ bot }, seat) => bot ?? this.state.hasForfeited(seat)))
      this.end({ type: 'stopped', reason: 'deserted' });
    else if (this.isLastRound && (!this.round || nowMs < this.startMs))
      this.end({ type: 'stopped', reason: 'closing' });
    else if (this.round?.isTooHeavy) this.end({ type: 'stopped', reason: 'tooHeavy' });
    else if (nowMs > this.deadlineMs) this.end({ type: 'stopped', reason: 'tooLong' });
  }

  private end(event: MatchEvent): void {
    this.isOver = true;
    this.events.push(event);
  }
}
