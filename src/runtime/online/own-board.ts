import { canonicalJson } from '../../engine/digest';
import type { Moves, SentMoves, TimedInput } from '../../formats/online/match-log';
import { MAX_INPUTS_A_MESSAGE, SEND_AFTER_MS } from '../../geometry/tables/online-limits';
import type { BlockGame } from '../blocks/block-game';
import { isNews } from '../match/board-news';
import { RelayedBoard } from './relayed-board';

/**
 * The board that is played here. It runs ahead of the server's word at once. When that word is not what was assumed, as
 * when an attack comes, it goes back to the confirmed board and plays the unconfirmed inputs again.
 */
export class OwnBoard {
  readonly game: BlockGame;
  /** While true, the game's events are of moves that have been shown already. */
  isRedoing = false;
  private readonly confirmed: RelayedBoard;
  private readonly ahead: RelayedBoard;
  private unconfirmed: TimedInput[] = [];
  private sentMs = 0;
  private isStale = false;
  /** Whether the unsent moves bear on the match, with news for it or the game's end. */
  private hasNews = false;

  constructor(game: BlockGame, confirmed: RelayedBoard) {
    this.game = game;
    this.confirmed = confirmed;
    this.ahead = new RelayedBoard(game);
    game.listen(({ name }) => (this.hasNews ||= isNews(name)));
  }

  get failure(): unknown {
    return this.ahead.failure;
  }

  get timeMs(): number {
    return this.ahead.timeMs;
  }

  give(action: string, value: number): void {
    if (!this.game.isOver()) this.unconfirmed.push([this.timeMs, action, value]);
    this.ahead.addMoves({ inputs: [[this.timeMs, action, value]], untilMs: this.timeMs });
    this.ahead.play();
  }

  advanceTo(timeMs: number): void {
    const wasOver = this.game.isOver();
    if (timeMs > this.timeMs) this.ahead.addMoves({ inputs: [], untilMs: timeMs });
    this.ahead.play();
    this.hasNews ||= this.game.isOver() && !wasOver;
  }

  /** Whether it is time to send. Each message costs the server far more than the moves in it. */
  get isDue(): boolean {
    return this.hasNews || this.timeMs - this.sentMs >= SEND_AFTER_MS;
  }

  /** The moves that have not been sent yet, if there are any. */
  takeUnsent(): SentMoves | null {
    const fromMs = Math.max(this.sentMs, this.confirmed.timeMs);
    const inputs = this.unconfirmed.filter(([timeMs]) => timeMs >= fromMs);
    const untilMs = Math.min(this.timeMs, inputs.at(MAX_INPUTS_A_MESSAGE)?.[0] ?? Infinity);
    if (untilMs <= fromMs || this.confirmed.isOver) return null;
    const isQuiet = !this.hasNews && !this.failure && !this.game.isOver();
    [this.sentMs, this.hasNews] = [untilMs, false];
    return { inputs: inputs.filter(([timeMs]) => timeMs < untilMs), untilMs, isQuiet };
  }

  /** For a new connection: what the old one was given may never have arrived. */
  sendAgain(): void {
    this.sentMs = 0;
  }

  /** Says what the confirmed board has been given: these moves, or without them something that the page can't foresee. */
  confirm(moves?: Moves): void {
    const { knownMs } = this.confirmed;
    const assumed = this.unconfirmed.filter(([timeMs]) => timeMs < knownMs);
    this.unconfirmed = this.unconfirmed.slice(assumed.length);
    this.isStale ||=
      !moves ||
      this.failure !== null ||
      knownMs > this.timeMs ||
      canonicalJson(moves.inputs) !== canonicalJson(assumed);
  }

  /** Called once the confirmed board has played all that it was given. */
  catchUp(): void {
    if (!this.isStale) return;
    const untilMs = Math.max(this.timeMs, this.confirmed.timeMs);
    this.isRedoing = true;
    this.ahead.copy(this.confirmed);
    this.ahead.addMoves({ inputs: this.unconfirmed, untilMs });
    this.ahead.play();
    this.isRedoing = this.isStale = false;
  }
}
