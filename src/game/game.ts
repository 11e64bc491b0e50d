import { Active, Color, Locked, Marked, Position } from '../components/cell';
import { clearDrawList, DrawList } from '../components/draw-list';
import { Handling } from '../components/handling';
import { Grounded, Piece } from '../components/piece';
import { Well } from '../components/resources';
import type { GameEvent } from '../engine/event';
import { DOWN, isAccepted, pushInput, UP } from '../engine/input-buffer';
import { refusal } from '../engine/params';
import { Schedule, Seed, type TunedSystem } from '../engine/schedule';
import { hashWorld, restoreSnapshot, takeSnapshot, type Snapshot } from '../engine/snapshot';
import { World } from '../engine/world';
import { invalidateGrid } from '../entities/grid-index';
import type { Ruleset } from '../modes/support/ruleset';
import { ACTIONS, type Action } from '../rules/actions';
import { resolveOptions, type GameOptions } from './options';
import { setStartingPosition } from './starting-position';
import { viewOf, type GameView } from './view';

export interface Game {
  /** The bitecs world. */
  readonly world: World;
  /** Takes effect on the next tick. An action that the mode lacks is ignored. */
  readonly press: (action: Action) => void;
  readonly release: (action: Action) => void;
  /** Runs one tick a millisecond. A fraction is carried over to the next call. */
  readonly advance: (ms: number) => void;
  readonly view: () => GameView;
  /** Equal states give equal hashes. */
  readonly hash: () => string;
  /** The whole state as JSON-safe data, for `restore` on a game with the same rules in the same release. */
  readonly snapshot: () => Snapshot;
  readonly restore: (snapshot: Snapshot) => void;
  /** Frees the game's entities. After this, `press`, `release` and `advance` do nothing. */
  readonly dispose: () => void;
}

/** What Cellfall's own screens use beyond the public interface. */
export interface LiveGame extends Game {
  readonly ruleset: Ruleset;
  /** Presses a key that went down `heldMs` ago, before the game was running. */
  readonly pressHeld: (action: Action, heldMs: number) => void;
  /** Runs the frame systems. */
  readonly draw: () => DrawList;
  readonly listen: (listener: (event: GameEvent) => void) => void;
  /** Replaces the systems of a running game, which makes it an edited one. */
  readonly retune: (systems: readonly TunedSystem[]) => void;
  /** Whether the game was changed by other means than playing. Such a game is not ranked. */
  readonly wasEdited: () => boolean;
}

/** Lets 60 calls of `advance(1000 / 60)` come to a whole second. */
const ROUNDING_SLACK_MS = 1e-6;

export function createLiveGame(options: GameOptions = {}): LiveGame {
  const { seed, ruleset, handling } = resolveOptions(options);
  const world = new World([Position, Color, Locked, Marked, Active, Piece, Grounded]);
  world.get(Seed).value = seed;
  Object.assign(world.get(Well), ruleset.well);
  Object.assign(world.get(Handling), handling);
  setStartingPosition(world, options);
  const schedule = new Schedule(world, ruleset.systems);
  schedule.start();

  let { systems } = ruleset;
  let spareMs = 0;
  let edited = false;
  let disposed = false;
  const isOver = (): boolean => disposed || world.clock.status !== 'playing';

  function send(action: Action, value: number): void {
    if (isOver()) return;
    if (isAccepted(world, action)) pushInput(world, action, value);
    else if (!ACTIONS.includes(action)) throw refusal('action', `one of ${ACTIONS.join(', ')}`, action);
  }

  return {
    world,
    get ruleset() {
      return { well: ruleset.well, systems };
    },
    press: (action) => send(action, DOWN),
    pressHeld: (action, heldMs) => send(action, DOWN + Math.floor(heldMs)),
    release: (action) => send(action, UP),
    advance(ms) {
      if (!Number.isFinite(ms) || ms < 0)
        throw refusal('The time to advance', 'a number of milliseconds from 0 up', ms);
      if (isOver()) return;
      const ticks = Math.floor(spareMs + ms + ROUNDING_SLACK_MS);
      spareMs += ms - ticks;
      schedule.advance(ticks);
    },
    draw() {
      const list = world.get(DrawList);
      clearDrawList(list);
      schedule.frame();
      return list;
    },
    listen(listener) {
      schedule.listener = listener;
    },
    view: () => viewOf(world),
    hash: () => hashWorld(world),
    snapshot: () => takeSnapshot(world),
    restore(snapshot) {
      restoreSnapshot(world, snapshot);
      invalidateGrid(world);
      spareMs = 0;
      edited = true;
    },
    retune(next) {
      schedule.setSystems(next);
      systems = next;
      edited = true;
    },
    wasEdited: () => edited,
    dispose() {
      disposed = true;
      schedule.listener = null;
      world.destroyAll();
    },
  };
}

/** Starts a game. A piece is in play on return, and time passes only through `advance`. */
export const createGame: (options?: GameOptions) => Game = createLiveGame;
