import { PieceLocked } from '../components/events';
import { Dropped } from '../components/piece';
import type { GameEvent } from '../engine/event';
import { DOWN, InputBuffer, isAccepted, UP } from '../engine/input-buffer';
import type { TunedSystem } from '../engine/slot';
import { nameFor, type World } from '../engine/world';
import { gridOf } from '../entities/grid-index';
import { obstaclesOf, ownPieces } from '../entities/piece';
import { routeOfMove, type RouteStep } from './route';
import { gridOfSituation, situationOf, type Move, type Situation } from './situation';

type Moves = readonly Move[];

/** What chooses a bot's moves. Ours is one, and so is a program that speaks the bot protocol. */
export interface Mind {
  /** Best first. The first that the keys can reach is played. */
  readonly suggest: (situation: Situation) => Moves | Promise<Moves>;
  /** It is told which that was, or −1 if there was none, and whether the piece had already set out for another move. */
  readonly played?: (index: number, isUnderWay: boolean) => void;
}

/** What hands need of a game. */
interface Keyboard {
  readonly world: World;
  readonly systems: readonly TunedSystem[];
  readonly give: (action: string, value: number) => void;
  readonly listen: (listener: (event: GameEvent) => void) => void;
}

/** A piece's time is shared out as if it took this many keys. The first is the pause to think. */
const KEYS_PER_PIECE = 9;
const SLOWEST_KEY_MS = 150;
const FASTEST_KEY_MS = 11;

/** A mod may move the piece or the stack under it. After so many new plans, it drops the piece where it is. */
const MOST_PLANS = 3;

/** For how long, up to `most`, neither a game nor its hands have anything to do. Crossing that in one step spares its scripts. */
export const idleMsOf = (game: { idleMs: (most: number) => number }, hands: readonly Hands[], most: number): number =>
  game.idleMs(Math.min(most, ...hands.map((each) => each.idleMs)));

/** Plays a mind's moves by pressing keys, at a steady pace. */
export class Hands {
  /** Set while it waits for a mind that answers later. */
  thinking: Promise<void> | null = null;
  private readonly game: Keyboard;
  private readonly mind: Mind;
  private readonly pieceMs: number;
  private readonly player: number;
  private move: Move | null = null;
  private plans = 0;
  /** It has let the piece down itself, so that it rests is no sign of a fast fall. */
  private isTucking = false;
  private locks = 0;
  private nextKeyAtMs = 0;
  private dropAtMs = 0;

  constructor(game: Keyboard, mind: Mind, pace: number, player = 0) {
    this.player = player;
    this.game = game;
    this.mind = mind;
    this.pieceMs = 1000 / pace;
    game.listen(({ name }) => {
      // A partner's piece may take the place, which the next key finds out.
      if (name === PieceLocked.name && game.world.player === player) this.forget();
    });
  }

  /** Drops its plan, and any answer that is on its way. */
  forget(): void {
    // Only on the next tick does the hold hear of a lock, and work again.
    [this.move, this.plans, this.nextKeyAtMs] = [null, 0, this.game.world.clock.timeMs + 1];
    this.isTucking = false;
    this.locks++;
  }

  /** For how long it has no key to press. */
  get idleMs(): number {
    const { timeMs, status } = this.game.world.clock;
    return this.thinking || status !== 'playing' ? Infinity : Math.max(Math.ceil(this.nextKeyAtMs - timeMs), 0);
  }

  /** Called before each tick, or once it is no longer idle. */
  act(): void {
    const { world } = this.game;
    if (world.clock.timeMs >= this.nextKeyAtMs && !this.thinking) world.asPlayer(this.player, () => this.press());
  }

  private press(): void {
    const { world, systems } = this.game;
    const now = world.clock.timeMs;
    if (world.get(InputBuffer).waiting.length > 0) return;
    if (!this.move) this.give('soft-drop', UP);
    const situation = !ownPieces(world).some((piece) => world.has(piece, Dropped)) && situationOf(world, systems);
    if (!situation) return;
    if (this.plans === 0) this.dropAtMs = now + this.pieceMs - 2;

    // The keys are worked out anew before each one, from where the piece then is.
    const steps = this.move && this.routeTo(this.move, situation);
    const usualMs = Math.min(this.pieceMs / KEYS_PER_PIECE, SLOWEST_KEY_MS);
    // It hurries through a long route, or after a long thought.
    const spareMs = steps?.length ? (this.dropAtMs - now) / (steps.length + 1) : usualMs;
    this.nextKeyAtMs = now + Math.max(Math.min(usualMs, spareMs), FASTEST_KEY_MS);

    if (!steps && this.plans++ < MOST_PLANS) this.plan(situation);
    else if (steps && this.move?.pose.kind !== situation.piece.kind) this.tap('hold');
    else if (steps?.length) this.take(steps[0]);
    else if (now < this.dropAtMs) this.nextKeyAtMs = Math.min(this.nextKeyAtMs, this.dropAtMs);
    else if (isAccepted(world, 'hard-drop')) this.tap('hard-drop');
    else this.give('soft-drop', DOWN);
  }

  /** Round a partner's piece, or else to where it is in the way, to wait there. */
  private routeTo(move: Move, seen: Situation): RouteStep[] | null {
    const { world } = this.game;
    const situation = this.isTucking ? { ...seen, mobility: { ...seen.mobility, sinks: false } } : seen;
    const around = world.playerCount > 1 && routeOfMove(obstaclesOf(world, ownPieces(world)[0]), situation, move);
    return around || routeOfMove(gridOf(world), situation, move);
  }

  private plan(situation: Situation): void {
    const { locks } = this;
    const choose = (moves: readonly Move[]): void => {
      this.thinking = null;
      if (locks !== this.locks) return;
      const grid = situation.rows.length > 0 ? gridOfSituation(situation) : gridOf(this.game.world);
      const index = moves.findIndex((move) => routeOfMove(grid, situation, move));
      this.move = moves[index] ?? null;
      this.mind.played?.(index, this.plans > 1);
    };
    const answer = this.mind.suggest(situation);
    if (answer instanceof Promise) this.thinking = answer.then(choose);
    else choose(answer);
  }

  private take({ action, rows }: RouteStep): void {
    for (let taps = 0; taps < Math.max(rows, 1); taps++) this.tap(action);
    // A piece in mid-air will not wait.
    if (rows > 0) [this.nextKeyAtMs, this.isTucking] = [0, true];
  }

  private tap(action: string): void {
    this.give(action, DOWN);
    this.give(action, UP);
  }

  private give(action: string, value: number): void {
    this.game.give(nameFor(action, this.player), value);
  }
}
