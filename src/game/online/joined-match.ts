import { MATCH, type Contestant, type MatchReplay } from '../../formats/match-replay';
import type { MatchEvent, MatchTerms, RoundEnd, StopReason } from '../../formats/online/match-log';
import { problem } from '../../formats/problems';
import type { Replay } from '../../formats/replay';
import { headerOf } from '../../formats/versions';
import { scoreOf, type MatchScore } from '../match/standings';
import { gameAtStart, Playback } from '../replay/playback';
import { gameMakerOf } from './match-terms';
import { OwnBoard } from './own-board';
import { RelayedBoard } from './relayed-board';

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
  private readonly makeGame: ReturnType<typeof gameMakerOf>;
  private readonly past: { winner: number | null; replays: Replay[] }[] = [];
  private readonly forfeited = new Set<number>();

  constructor(terms: MatchTerms, member: number) {
    this.terms = terms;
    this.seat = terms.players.findIndex(({ id }) => id === member);
    this.makeGame = gameMakerOf(terms);
  }

  get players(): Contestant[] {
    return this.terms.players.map(({ name }, seat) => ({ name, ...(this.forfeited.has(seat) && { forfeited: true }) }));
  }

  /** It throws if a board here has not come out as the server's did. */
  take(events: readonly MatchEvent[]): void {
    for (const event of events) {
      this.eventCount++;
      if (event.type === 'round') this.beginRound(event.seed, event.startMs);
      else if (event.type === 'round-over') this.endRound(event, event.hashes);
      else if (event.type === 'over') this.ending = event.type;
      else if (event.type === 'stopped') this.ending = event.reason;
      else this.addToBoard(event);
    }
    if (this.round?.own) this.round.boards[this.seat].play();
    this.round?.own?.catchUp();
  }

  score(): MatchScore {
    const winners = this.past.map(({ winner }) => winner);
    return scoreOf(winners, this.players, this.terms.wins);
  }

  /** Of the rounds that have ended, if any has. The seats are turned so that this page's player comes first. */
  replay(): MatchReplay | null {
    if (this.past.length === 0) return null;
    const rounds = this.past.map(({ replays }) => this.ownFirst(replays));
    return { ...headerOf(MATCH), wins: this.terms.wins, players: this.ownFirst(this.players), rounds };
  }

  ownFirst<T>(bySeat: readonly T[]): T[] {
    const first = Math.max(this.seat, 0);
    return [...bySeat.slice(first), ...bySeat.slice(0, first)];
  }

  private beginRound(seed: number, startMs: number): void {
    const boards = this.terms.players.map((_, seat) => new RelayedBoard(this.makeGame(seat, seed)));
    const own = this.seat < 0 ? null : new OwnBoard(this.makeGame(this.seat, seed), boards[this.seat]);
    this.round = { index: this.past.length, startMs, boards, own, end: null };
    for (const seat of this.forfeited) this.addToBoard({ type: 'forfeit', seat });
  }

  private addToBoard(event: Extract<MatchEvent, { seat: number }>): void {
    if (event.type === 'forfeit') this.forfeited.add(event.seat);
    if (!this.round || this.round.end) return;
    const board = this.round.boards[event.seat];
    if (event.type === 'moves') board.addMoves(event);
    else if (event.type === 'attack') board.addAttack(event);
    else board.addForfeit();
    if (event.seat === this.seat) this.round.own?.confirm(event.type === 'moves' ? event : undefined);
  }

  private endRound({ endMs, winner }: RoundEnd, hashes: readonly string[]): void {
    if (!this.round) return;
    const replays = this.round.boards.map((board, seat) => {
      board.play();
      if (board.game.outcomeHash() !== hashes[seat]) throw problem('mismatch', endMs);
      return cutAt(board.game.replay(), endMs);
    });
    this.round.end = { endMs, winner };
    this.past.push({ winner, replays });
  }
}

/** A board goes on until its page hears that the round is over. */
function cutAt(replay: Replay, endMs: number): Replay {
  if (replay.result.timeMs <= endMs) return replay;
  const game = gameAtStart(replay);
  new Playback(replay, game).playTo(endMs);
  return game.replay();
}
