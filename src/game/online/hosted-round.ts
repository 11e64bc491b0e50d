import { Progress } from '../../components/progress';
import { InputBuffer, isAccepted, UP } from '../../engine/input-buffer';
import type { MatchEvent, Moves, RoundEnd, TimedInput } from '../../formats/online/match-log';
import { ABSENCE_MS, LATE_PLAY_MS, MAX_MATCH_INPUTS, MOST_AHEAD_MS, MOST_BEHIND_MS } from '../../rules/online-limits';
import type { BlockGame } from '../block-game';
import { targetOf, winnerAmong } from '../match/standings';
import { RelayedBoard } from './relayed-board';

/** An attack is dated this far ahead, so that it mostly reaches its page before it is due. */
const DELIVERY_MS = 100;
/** After a drop, the moves that were held up have this long to arrive. */
const CATCH_UP_MS = 1000;

/** What the server knows of a player, over all the rounds of a match. */
export interface Conduct {
  /** Until when in this round their connection was known to be down: `Infinity` while it still is. */
  awayMs: number;
  /** How much of their play has arrived late. */
  lateMs: number;
  inputs: number;
}

/** A round as the server plays it. All times are the round's own, and `nowMs` is by the server's clock. */
export class HostedRound {
  readonly boards: readonly RelayedBoard[];
  private readonly conducts: readonly Conduct[];
  private readonly publish: (event: MatchEvent) => void;
  private readonly attacks: { from: number; lines: number }[] = [];
  /** By seat, since when its moves have been arriving too late. */
  private readonly lateSinceMs = new Map<number, number>();

  constructor(games: readonly BlockGame[], conducts: readonly Conduct[], publish: (event: MatchEvent) => void) {
    this.conducts = conducts;
    this.publish = publish;
    this.boards = games.map((game, from) => new RelayedBoard(game, (lines) => this.attacks.push({ from, lines })));
  }

  /** Moves that are sent twice count once. Those for a time that has passed, or is still to come, are dropped. */
  takeMoves(seat: number, moves: Moves, nowMs: number): void {
    const [board, conduct] = [this.boards[seat], this.conducts[seat]];
    const untilMs = Math.min(moves.untilMs, nowMs + MOST_AHEAD_MS);
    const lateUntilMs = Math.min(untilMs, nowMs - MOST_BEHIND_MS);
    const isFresh = ([timeMs]: TimedInput): boolean => timeMs >= board.timeMs && timeMs < untilMs;
    // Otherwise a page could keep silent, watch the others, and then say what it had done.
    if (moves.inputs.some((input) => isFresh(input) && input[0] < lateUntilMs)) {
      conduct.lateMs += lateUntilMs - board.timeMs;
      if (conduct.lateMs > LATE_PLAY_MS) this.idle(seat, lateUntilMs, nowMs);
    }
    if (board.isOver || untilMs <= board.timeMs) return;
    const inputs = moves.inputs.filter((input) => isFresh(input) && isAccepted(board.game.world, input[1]));
    conduct.inputs += inputs.length;
    this.play(seat, { inputs: inputs.sort(([a], [b]) => a - b), untilMs }, nowMs);
    if (nowMs - untilMs <= MOST_BEHIND_MS) this.lateSinceMs.delete(seat);
    else if (!this.lateSinceMs.has(seat)) this.lateSinceMs.set(seat, nowMs);
  }

  /** Plays on, with no keys, the boards that run slow and those that the verdict waits for, but for a dropped player's. */
  hurry(nowMs: number): void {
    for (const [seat, sinceMs] of this.lateSinceMs) if (nowMs - sinceMs > CATCH_UP_MS) this.idle(seat, nowMs, nowMs);
    const endMs = this.earliestEndMs();
    for (const [seat, { awayMs }] of this.conducts.entries())
      if (nowMs - Math.max(endMs, awayMs) > MOST_BEHIND_MS) this.idle(seat, endMs, nowMs);
  }

  /** The seats that have been silent for too long, or have pressed more than a person can. */
  seatsToForfeit(nowMs: number): number[] {
    const isSilent = ({ isOver, timeMs }: RelayedBoard): boolean => !isOver && nowMs - timeMs > ABSENCE_MS;
    return this.boards.flatMap((board, seat) =>
      isSilent(board) || this.conducts[seat].inputs > MAX_MATCH_INPUTS ? seat : [],
    );
  }

  forfeit(seat: number): void {
    this.boards[seat].addForfeit();
    this.boards[seat].play();
  }

  /** Null until every board has come to the time at which the round is decided. */
  verdict(): RoundEnd | null {
    const endMs = this.earliestEndMs();
    if (this.boards.some((board) => !board.isOver && board.timeMs < endMs)) return null;
    const standings = this.boards.map((board) => ({
      status: board.statusAt(endMs),
      score: board.game.world.get(Progress).score,
    }));
    return { endMs, winner: winnerAmong(standings) };
  }

  /** The first win, or the loss that leaves one board, of those that are known. A board that trails may yet end sooner. */
  private earliestEndMs(): number {
    const timesOf = (wanted: string): number[] =>
      this.boards.flatMap(({ game: { world } }) => (world.clock.status === wanted ? world.clock.timeMs : []));
    const lastLossMs = timesOf('lost')
      .sort((a, b) => a - b)
      .at(this.boards.length - 2);
    return Math.min(...timesOf('won'), lastLossMs ?? Infinity);
  }

  private idle(seat: number, untilMs: number, nowMs: number): void {
    const { game, timeMs } = this.boards[seat];
    this.lateSinceMs.delete(seat);
    if (game.isOver() || timeMs >= untilMs) return;
    const inputs = game.world.get(InputBuffer).down.map((action): TimedInput => [timeMs, action, UP]);
    this.play(seat, { inputs, untilMs }, nowMs);
  }

  private play(seat: number, moves: Moves, nowMs: number): void {
    this.boards[seat].addMoves(moves);
    this.boards[seat].play();
    this.publish({ type: 'moves', seat, ...moves });
    for (const { from, lines } of this.attacks.splice(0)) {
      const target = targetOf(this.boards, from, (board) => !board.isOver);
      if (!target) continue;
      const delivery = { lines, atMs: Math.max(nowMs + DELIVERY_MS, target.timeMs) };
      target.addAttack(delivery);
      target.play();
      this.publish({ type: 'attack', seat: this.boards.indexOf(target), ...delivery });
    }
  }
}
