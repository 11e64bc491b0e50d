import type { RoundEnd } from '../../components/match';
import type { MatchEvent, MatchTerms, StopReason } from '../../formats/online/match-log';
import { isSame } from '../../formats/reading/is-same';
import { problem } from '../../formats/reading/problems';
import { type Contestant, type MatchReplay } from '../../formats/replay/match-replay';
import type { Replay } from '../../formats/replay/replay';
import { MatchWorld, type MatchScore } from '../match/match-world';
import { gameAtStart, Playback } from '../replay/playback';
import { OwnBoard } from './own-board';
import { gameMakerOf, RelayedBoard, worldOfTerms } from './relayed-board';

export interface JoinedRound {
  /** From 0. */
  readonly index: number;
  /** By the server's clock. */
  readonly startMs: number;
  /** As the server has them. Whoever shows one plays it, at a pace that looks smooth. */
  readonly boards: readonly RelayedBoard[];
  /** Null for a watcher. */
  readonly own: OwnBoard | null;
  end: RoundEnd | null;
}

/** A match as a page knows it, from the server's events. */
export class JoinedMatch {
  readonly terms: MatchTerms;
  /** That of this page's player, or -1 for a watcher. */
  readonly seat: number;
  round: JoinedRound | null = null;
  eventCount = 0;
  ending: 'over' | StopReason | null = null;
  readonly state: MatchWorld;
  private readonly makeGame: ReturnType<typeof gameMakerOf>;

  private readonly past: Replay[][] = [];

  constructor(terms: MatchTerms, member: number) {
    this.terms = terms;
    this.seat = terms.players.findIndex(({ id }) => id === member);
    this.makeGame = gameMakerOf(terms);
    this.state = worldOfTerms(terms, member);
  }

  get players(): Contestant[] {
    return this.state.players;
  }

  /** It throws if a board here has not come out as the server's did. */
  take(events: readonly MatchEvent[]): void {
    for (const event of events) {
      this.eventCount++;
      if (event.type === 'round') this.beginRound(event.seed, event.startMs);
      else if (event.type === 'round-over') this.endRound(event, event.hashes);
      else if (event.type === 'heard') this.state.hear(event);
      else if (event.type === 'over') this.ending = 'over';
      else if (event.type === 'stopped') this.ending = event.reason;
      else this.addToBoard(event);
    }
    if (this.round?.own) this.round.boards[this.seat].play();
    this.round?.own?.catchUp();
  }

  score(): MatchScore {
    return this.state.score();
  }

  /** This page's player has left the room, and will hear no more. The server takes that for a forfeit. */
  leave(): void {
    if (!this.ending && this.seat >= 0 && this.round) this.state.forfeitNow(this.seat);
  }

  /** Null until something has been played. */
  replay(): MatchReplay | null {
    const rounds = [...this.past, ...this.roundSoFar()];
    return rounds.length > 0 ? this.state.replay(rounds) : null;
  }

  /** The round in play, if there is one, as far as every board that is still in it has come. */
  private roundSoFar(): Replay[][] {
    if (!this.round || this.round.end) return [];
    const { boards } = this.round;
    for (const board of boards) board.play();
    const untilMs = Math.min(...boards.map(({ isOver, timeMs }) => (isOver ? Infinity : timeMs)));
    return untilMs > 0 ? [boards.map(({ game }) => cutAt(game.replay(), untilMs))] : [];
  }

  private beginRound(seed: number, startMs: number): void {
    const boards = this.terms.players.map((_, seat) => new RelayedBoard(this.makeGame(seat, seed)));
    const own = this.seat < 0 ? null : new OwnBoard(this.makeGame(this.seat, seed), boards[this.seat]);
    this.round = { index: this.past.length, startMs, boards, own, end: null };
    this.state.beginRound(boards.map(({ game }) => game));
    for (const [seat, board] of boards.entries()) {
      if (!this.state.hasForfeited(seat)) continue;
      board.addForfeit();
      if (seat === this.seat) own?.confirm();
    }
  }

  private addToBoard(event: Extract<MatchEvent, { seat: number }>): void {
    if (!this.round || this.round.end) return;
    const board = this.round.boards[event.seat];
    if (event.type === 'moves') board.addMoves(event);
    else if (event.type === 'delivery') board.addDelivery(event);
    else board.addForfeit();
    if (event.seat === this.seat) this.round.own?.confirm(event.type === 'moves' ? event : undefined);
  }

  private endRound({ endMs, winner, winners }: RoundEnd, hashes: readonly string[]): void {
    if (!this.round) return;
    const replays = this.round.boards.map((board, seat) => {
      board.play();
      if (board.game.viewHash() !== hashes[seat]) throw problem('mismatch', endMs);
      return cutAt(board.game.replay(), endMs);
    });

    if (!isSame(this.state.round.end, { endMs, winner, winners })) throw problem('mismatch', endMs);
    this.round.end = this.state.round.end;
    this.past.push(replays);
  }
}

/** A board goes on until its page hears that the round is over. */
function cutAt(replay: Replay, endMs: number): Replay {
  if (replay.result.timeMs <= endMs) return replay;
  const game = gameAtStart(replay);
  new Playback(replay, game).playTo(endMs);
  return game.replay();
}
