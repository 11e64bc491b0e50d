import { InputBuffer, isAccepted, UP } from '../../engine/input-buffer';
import type { MatchEvent, Moves, SentMoves, TimedInput } from '../../formats/online/match-log';
import {
  ABSENCE_MS,
  LATE_PLAY_MS,
  MAX_MATCH_INPUTS,
  MOST_AHEAD_MS,
  MOST_BEHIND_MS,
} from '../../geometry/tables/online-limits';
import type { MatchWorld } from '../match/match-world';
import { RelayedBoard } from './relayed-board';
import { RoomBot, skillsOf } from './room-bot';

/** An attack is dated this far ahead, so that it mostly reaches its page before it is due. */
const DELIVERY_MS = 100;
/** After a drop, the moves that were held up have this long to arrive. */
const CATCH_UP_MS = 1000;

/** How much quiet play may gather. It is quicker in one go, since fetching a board from memory costs more than a move. */
const MOST_UNPLAYED_MS = 3000;
/** A round may take this many steps for each second of its play, and as many as five seconds' more. */
const [WORK_A_SECOND, SPARE_SECONDS] = [500_000, 5];

/** What the match's list hears and delivers is kept and sent to all, so each character of it counts as this many steps. */
const WORK_A_CHARACTER = 20;

/** What the server knows of a player, over all the rounds of a match. */
export interface Conduct {
  /** How much of their play has arrived late. */
  lateMs: number;
  inputs: number;
}

/** A round as the server plays it. All times are the round's own, and `nowMs` is by the server's clock. */
export class HostedRound {
  isTooHeavy = false;
  readonly boards: readonly RelayedBoard[];
  private readonly conducts: readonly Conduct[];
  private readonly publish: (event: MatchEvent) => void;
  private readonly match: MatchWorld;
  /** By seat, the moves that have come ahead of the server's clock, and wait for it. */
  private readonly early = new Map<number, Moves>();
  /** By seat, since when its moves have been arriving too late. */
  private readonly lateSinceMs = new Map<number, number>();
  /** When the server last stood still. Nobody is late or silent for the time before that. */
  private excusedMs = 0;
  private readonly bots: readonly (RoomBot | null)[];
  /** What had been done before this round, less what it has sent. */
  private workBefore: number;

  constructor(match: MatchWorld, conducts: readonly Conduct[], publish: (event: MatchEvent) => void) {
    this.conducts = conducts;
    this.publish = publish;
    this.match = match;
    this.boards = match.games.map((game, from) => new RelayedBoard(game, (news) => match.tell(from, news)));
    this.bots = skillsOf(match.players).map((skill, seat) => skill && new RoomBot(this.boards[seat], skill, seat));
    this.workBefore = match.work;
  }

  /** Moves that are sent twice count once. Those for a time that has passed are dropped. */
  takeMoves(seat: number, given: SentMoves, nowMs: number): void {
    const [board, conduct] = [this.boards[seat], this.conducts[seat]];
    const early = this.early.get(seat) ?? { inputs: [], untilMs: 0 };
    const fromMs = Math.max(early.untilMs, board.knownMs);
    const added = given.inputs.filter(
      ([timeMs, action]) => timeMs >= fromMs && timeMs < given.untilMs && isAccepted(board.game.world, action),
    );
    conduct.inputs += added.length;
    const all = early.inputs.concat(added);
    if (all.some(([timeMs], at) => at > 0 && timeMs < all[at - 1][0])) all.sort(([a], [b]) => a - b);
    const knownMs = Math.max(early.untilMs, given.untilMs);
    const untilMs = Math.min(knownMs, nowMs + MOST_AHEAD_MS);
    if (knownMs > untilMs)
      this.early.set(seat, { inputs: all.filter(([timeMs]) => timeMs >= untilMs), untilMs: knownMs });
    else this.early.delete(seat);

    const lateUntilMs = Math.min(untilMs, nowMs - MOST_BEHIND_MS);
    // Otherwise a page could keep silent, watch the others, and then say what it had done.
    if (lateUntilMs > this.excusedMs && all.some(([timeMs]) => timeMs < lateUntilMs)) {
      conduct.lateMs += lateUntilMs - Math.max(board.knownMs, this.excusedMs);
      if (conduct.lateMs > LATE_PLAY_MS) this.idle(seat, lateUntilMs, nowMs);
    }
    if (board.isOver || untilMs <= board.knownMs) return;
    this.add(seat, { inputs: all.filter(([timeMs]) => timeMs >= board.knownMs && timeMs < untilMs), untilMs });
    const mayWait = given.isQuiet && untilMs - board.timeMs < MOST_UNPLAYED_MS && this.match.round.decidedByMs === null;
    if (!mayWait) this.play(nowMs);
    if (nowMs - untilMs <= MOST_BEHIND_MS || untilMs < this.excusedMs) this.lateSinceMs.delete(seat);
    else if (!this.lateSinceMs.has(seat)) this.lateSinceMs.set(seat, nowMs);
  }

  /** Plays the moves whose time has come, and with no keys the boards that run slow. A silent one is waited for. */
  hurry(nowMs: number): void {
    for (const seat of [...this.early.keys()]) this.takeMoves(seat, { inputs: [], untilMs: 0 }, nowMs);
    for (const [seat, sinceMs] of this.lateSinceMs) if (nowMs - sinceMs > CATCH_UP_MS) this.idle(seat, nowMs, nowMs);
  }

  /** Plays the bots up to now, and has the match look at the boards. */
  keepTime(nowMs: number): void {
    for (const [seat, bot] of this.bots.entries()) {
      const moves = bot?.playTo(nowMs);
      if (moves) this.publish({ type: 'moves', seat, ...moves });
    }
    this.play(nowMs);
  }

  /** The seats that have been silent for too long, or have pressed more than a person can. */
  seatsToForfeit(nowMs: number): number[] {
    const isSilent = (board: RelayedBoard): boolean =>
      nowMs - Math.max(board.knownMs, this.excusedMs) > ABSENCE_MS && !board.isOver;
    return this.boards.flatMap((board, seat) =>
      isSilent(board) || this.conducts[seat].inputs > MAX_MATCH_INPUTS ? seat : [],
    );
  }

  excuse(nowMs: number): void {
    this.excusedMs = nowMs;
    this.lateSinceMs.clear();
  }

  /** By the work and not the clock, so that a busy server never blames the rules. */
  private hasWorkedTooMuch(): boolean {
    let [work, playedMs] = [this.match.work - this.workBefore, this.match.world.clock.timeMs];
    for (const { game, timeMs } of this.boards) [work, playedMs] = [work + game.work(), Math.max(playedMs, timeMs)];
    return work > WORK_A_SECOND * (playedMs / 1000 + SPARE_SECONDS);
  }

  forfeit(seat: number): void {
    this.boards[seat].addForfeit();
    this.boards[seat].play();
  }

  private idle(seat: number, untilMs: number, nowMs: number): void {
    this.play(nowMs);
    const { game, timeMs } = this.boards[seat];
    this.lateSinceMs.delete(seat);
    if (game.isOver() || timeMs >= untilMs) return;
    const inputs = game.world.get(InputBuffer).down.map((action): TimedInput => [timeMs, action, UP]);
    this.add(seat, { inputs, untilMs });
    this.play(nowMs);
  }

  private add(seat: number, moves: Moves): void {
    this.boards[seat].addMoves(moves);
    this.publish({ type: 'moves', seat, ...moves });
  }

  /** The match only ever looks at boards that have played all that is known, as a page's have when it checks their hashes. */
  play(nowMs: number): void {
    for (const board of this.boards) board.play();
    for (const { failure } of this.boards) if (failure) throw failure as Error;
    const heard = this.match.look(nowMs);
    const events: MatchEvent[] = [{ type: 'heard', ...heard }];
    for (const { to, parcel } of this.match.hear(heard)) {
      const target = this.boards[to];
      const delivery = { ...parcel, atMs: Math.max(Math.ceil(nowMs) + DELIVERY_MS, target.timeMs) };
      target.addDelivery(delivery);
      target.play();
      events.push({ type: 'delivery', seat: to, ...delivery });
    }
    this.workBefore -= JSON.stringify(events).length * WORK_A_CHARACTER;
    this.isTooHeavy = this.hasWorkedTooMuch();
    events.forEach(this.publish);
  }
}
