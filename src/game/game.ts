import { Active, Color, Locked, Marked, Position } from '../components/cell';
import { clearDrawList, DrawList } from '../components/draw-list';
import { Handling } from '../components/handling';
import { Grounded, Piece } from '../components/piece';
import { Well } from '../components/resources';
import { canonicalJson } from '../engine/digest';
import type { GameEvent } from '../engine/event';
import { DOWN, isAccepted, pushInput, UP } from '../engine/input-buffer';
import { refusal } from '../engine/params';
import { Schedule, Seed, type TunedSystem } from '../engine/schedule';
import { hashWorld, restoreSnapshot, takeSnapshot, type Snapshot } from '../engine/snapshot';
import { World } from '../engine/world';
import { invalidateGrid } from '../entities/grid-index';
import { REPLAY, type RecordedSystem, type Replay } from '../formats/replay';

import { headerOf } from '../formats/versions';
import type { Ruleset } from '../modes/support/ruleset';
import { ACTIONS, type Action } from '../rules/actions';

import { resolveOptions, type GameOptions } from './options';
import { outcomeHash, standingOf } from './outcome';
import { Recorder, type Log } from './recorder';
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
  /** The game so far as JSON-safe data, for `playReplay` in this release or any later one. */
  readonly replay: () => Replay;
  /** The whole state as JSON-safe data, for `restore` on a game with the same rules in the same release. */
  readonly snapshot: () => Snapshot;
  readonly restore: (snapshot: Snapshot) => void;
  /** Frees the game's entities. After this, `press`, `release` and `advance` do nothing. */
  readonly dispose: () => void;
}

/** A point to go back to, with the log that led there. */
export interface Moment {
  readonly timeMs: number;
  readonly snapshot: Snapshot;
  readonly systems: readonly TunedSystem[];
  readonly log: Log | null;
}

/** What Cellfall's own screens use beyond the public interface. */
export interface LiveGame extends Game {
  readonly ruleset: Ruleset;
  readonly systems: readonly TunedSystem[];
  /** Presses a key that went down `heldMs` ago, before the game was running. */
  readonly pressHeld: (action: Action, heldMs: number) => void;
  /** Gives an input as a replay holds it. */
  readonly give: (action: string, value: number) => void;
  /** Runs the frame systems. */
  readonly draw: () => DrawList;
  readonly listen: (listener: (event: GameEvent) => void) => void;
  /** The listener is called just after each tick whose outcome is hashed. */
  readonly atCheckpoints: (listener: () => void) => void;
  readonly setHandling: (handling: Handling) => void;
  /** Replaces the systems of a running game, which makes it an edited one. */
  readonly retune: (systems: readonly TunedSystem[]) => void;
  readonly moment: () => Moment;
  /** Goes back, in the replay too. It makes the game an edited one. */
  readonly rewind: (moment: Moment) => void;
  /** False after a restore of a snapshot from elsewhere. */
  readonly hasReplay: () => boolean;
  /** Whether the game was changed by other means than playing. Such a game is not ranked. */
  readonly wasEdited: () => boolean;
}

/** Lets 60 calls of `advance(1000 / 60)` come to a whole second. */
const ROUNDING_SLACK_MS = 1e-6;

const recorded = (systems: readonly TunedSystem[]): RecordedSystem[] =>
  systems.map(({ system, params }) => ({ name: system.name, params }));

export function createLiveGame(options: GameOptions = {}): LiveGame {
  const { modeName, seed, ruleset, handling } = resolveOptions(options);
  const world = new World([Position, Color, Locked, Marked, Active, Piece, Grounded]);
  const { clock } = world;
  world.get(Seed).value = seed;
  Object.assign(world.get(Well), ruleset.well);
  Object.assign(world.get(Handling), handling);
  setStartingPosition(world, options);
  const schedule = new Schedule(world, ruleset.systems);
  schedule.start();

  const { board = [], targets, queue = '', active = null } = options;
  const setup = structuredClone({
    seed,
    well: ruleset.well,
    systems: recorded(ruleset.systems),
    handling,
    board,
    ...(targets && { targets }),
    queue,
    active,
  });
  const recorder = new Recorder(clock, () => outcomeHash(lastView ?? viewOf(world)));
  const ownSnapshots = new WeakMap<Snapshot, Moment>();
  let { systems } = ruleset;
  let spareMs = 0;
  let edited = false;
  /** Set when the game is disposed of. */
  let lastView: GameView | null = null;
  const isOver = (): boolean => lastView !== null || clock.status !== 'playing';

  function give(action: string, value: number): void {
    if (!isOver() && pushInput(world, action, value)) recorder.input(action, value);
  }

  function send(action: Action, value: number): void {
    if (isOver() || isAccepted(world, action) || ACTIONS.includes(action)) give(action, value);
    else throw refusal('action', `one of ${ACTIONS.join(', ')}`, action);
  }

  function retune(next: readonly TunedSystem[]): void {
    schedule.setSystems((systems = next));
    recorder.change({ systems: recorded(next) });
    edited = true;
  }

  function rewind(to: Omit<Moment, 'timeMs'>): void {
    if (to.systems !== systems) schedule.setSystems((systems = to.systems));
    restoreSnapshot(world, to.snapshot);
    invalidateGrid(world);
    recorder.log = to.log;
    spareMs = 0;
    edited = true;
  }

  const moment = (): Moment => ({ timeMs: clock.timeMs, snapshot: takeSnapshot(world), systems, log: recorder.log });

  return {
    world,
    get systems() {
      return systems;
    },
    get ruleset() {
      return { well: ruleset.well, systems };
    },
    press: (action) => send(action, DOWN),
    pressHeld: (action, heldMs) => send(action, DOWN + Math.floor(heldMs)),
    release: (action) => send(action, UP),
    give,
    advance(ms) {
      if (!Number.isFinite(ms) || ms < 0)
        throw refusal('The time to advance', 'a number of milliseconds from 0 up', ms);
      if (isOver()) return;
      const ticks = Math.floor(spareMs + ms + ROUNDING_SLACK_MS);
      spareMs += ms - ticks;
      recorder.advance(schedule, ticks);
    },
    draw() {
      const list = world.get(DrawList);
      clearDrawList(list);
      schedule.frame();
      return list;
    },
    listen: (listener) => void schedule.listeners.push(listener),
    atCheckpoints: (listener) => void recorder.listeners.push(listener),
    view: () => viewOf(world),
    hash: () => hashWorld(world),
    hasReplay: () => recorder.log !== null,
    replay() {
      const result = standingOf(lastView ?? viewOf(world));
      return structuredClone({ ...headerOf(REPLAY), mode: modeName, result, ...setup, ...recorder.finish() });
    },
    moment,
    rewind,
    snapshot() {
      const now = moment();
      ownSnapshots.set(now.snapshot, now);
      return now.snapshot;
    },
    restore(snapshot) {
      const present = systems;
      rewind(ownSnapshots.get(snapshot) ?? { snapshot, systems, log: null });
      if (systems !== present) retune(present);
    },
    retune,
    setHandling(next) {
      if (canonicalJson(next) === canonicalJson(world.get(Handling))) return;
      Object.assign(world.get(Handling), next);
      recorder.change({ handling: { ...next } });
    },
    wasEdited: () => edited,
    dispose() {
      lastView ??= viewOf(world);
      schedule.listeners.length = 0;
      world.destroyAll();
    },
  };
}
