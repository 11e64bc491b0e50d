// Tries moves on a copy of a real game, and takes them back.
import { PieceLocked, StackChanged } from '../../components/events';
import { Dropped } from '../../components/piece';
import { Settling } from '../../components/resources';
import { ScriptSteps } from '../../components/script-steps';
import type { Entity } from '../../engine/component';
import type { GameEvent } from '../../engine/event';
import { DOWN, UP } from '../../engine/input-buffer';
import type { TunedSystem } from '../../engine/slot';
import { nameFor, World } from '../../engine/world';
import { restoreCopy, type WorldCopy } from '../../engine/world-copy';
import { gridOf } from '../../entities/grid-index';
import { putPiece } from '../../entities/movement';
import { ownPieces } from '../../entities/piece';
import { judgeSpin } from '../../geometry/spins';
import { situationOf, type Move, type Situation } from '../situation';

/** What is needed of the copy. */
export interface GameCopy {
  readonly world: World;
  readonly systems: readonly TunedSystem[];
  readonly give: (action: string, value: number) => void;
  readonly advance: (ms: number) => void;
  readonly listen: (listener: (event: GameEvent) => void) => void;
  readonly followWorld: () => void;
  readonly work: () => number;
}

const LAST_KICK = 4;
/** Cells that move by themselves have stopped when they have been still for this long. */
const STILL_MS = 40;
const LONGEST_WAIT_MS = 20_000;
/** The runs of systems that a usual try takes, the entities that make each twice as slow, and the steps of a script that count as one more. */
const [USUAL_RUNS, MANY_ENTITIES, SCRIPT_STEPS] = [40, 300, 300];

export class Tries {
  readonly game: GameCopy;
  player = 0;
  /** How much has been done, in usual tries. Unlike time, it is the same on every machine. */
  work = 0;
  /** How many of its player's pieces have locked, in all tries. */
  locks = 0;
  private stirredAtMs = -Infinity;

  constructor(game: GameCopy) {
    this.game = game;
    game.listen(({ name }) => {
      if (name === PieceLocked.name && game.world.player === this.player) this.locks++;
      if (name === StackChanged.name) this.stirredAtMs = game.world.clock.timeMs;
    });
  }

  get piece(): Entity | undefined {
    return this.game.world.asPlayer(this.player, () => ownPieces(this.game.world).at(0));
  }

  situation(): Situation | null {
    const { world, systems } = this.game;
    return world.asPlayer(this.player, () => situationOf(world, systems));
  }

  goBack(copy: WorldCopy): void {
    restoreCopy(this.game.world, copy);
    this.game.followWorld();
  }

  tap(action: string): void {
    for (const value of [DOWN, UP]) this.game.give(nameFor(action, this.player), value);
  }

  /** Returns whether there is then a piece to play. */
  hold(): boolean {
    this.tap('hold');
    return this.playUntil(() => this.piece !== undefined);
  }

  /** Locks the falling piece there, and plays until the next is in and all is still. Returns whether the game goes on. */
  place({ pose, spin }: Move): boolean {
    const [{ world }, piece] = [this.game, this.piece];
    if (piece === undefined) return false;
    const needsKick = spin === 'full' && judgeSpin(gridOf(world), pose, 1, 0) !== 'full';
    putPiece(world, piece, pose, spin === 'none' ? null : needsKick ? LAST_KICK : 0);
    world.add(piece, Dropped);
    const { locks } = this;
    this.stirredAtMs = -Infinity;
    const isStill = (): boolean =>
      world.clock.timeMs >= Math.max(this.stirredAtMs + STILL_MS, world.get(Settling).untilMs);
    // A tick more, for the systems that come before the lock to hear of it.
    return this.playUntil(() => this.locks > locks && this.piece !== undefined && isStill(), 2);
  }

  /** A system that fails counts as a loss. */
  playUntil(isDone: () => boolean, firstMs = 1): boolean {
    const { game } = this;
    const { clock, ids } = game.world;
    const scripts = game.world.get(ScriptSteps);
    const [runs, steps, lastMs] = [game.work(), scripts.total, clock.timeMs + LONGEST_WAIT_MS];
    try {
      game.advance(firstMs);
      while (clock.status === 'playing' && clock.timeMs < lastMs && !isDone()) game.advance(STILL_MS / 2);
    } catch {
      clock.status = 'lost';
    }

    this.work +=
      Math.max((game.work() - runs) / USUAL_RUNS, 0.5) * (1 + ids.aliveCount / MANY_ENTITIES) +
      (scripts.total - steps) / SCRIPT_STEPS;
    return clock.status === 'playing' && clock.timeMs < lastMs;
  }
}
