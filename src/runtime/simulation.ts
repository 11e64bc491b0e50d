import { Handling } from '../components/handling';
import { Progress } from '../components/progress';
import { canonicalJson } from '../engine/digest';
import type { GameEvent } from '../engine/event';
import { pushInput, splitAction } from '../engine/input-buffer';
import { CurrentSystems, dropOverridesOfEdit } from '../engine/overrides';
import { refusal } from '../engine/params';
import { readStats } from '../engine/presentation/readings';
import type { StatReading } from '../engine/presentation/stats';
import { inEnglish } from '../engine/presentation/words';
import { Schedule, type Referee } from '../engine/schedule';
import { Seed, type TunedSystem } from '../engine/slot';
import { hashWorld, restoreSnapshot, takeSnapshot, type Snapshot } from '../engine/snapshot';
import type { System } from '../engine/system';
import type { World } from '../engine/world';
import { headerOf } from '../formats/reading/versions';
import {
  recordedHandling,
  REPLAY,
  replayedSystems,
  type AnyReplay,
  type RecordedSystem,
  type Recording,
  type Standing,
} from '../formats/replay/replay';
import { carriedBy, type ResolvedRuleset } from '../rulesets/resolved-ruleset';
import { referee } from './referee';
import { copyOfLog, Recorder, type Log } from './replay/recorder';

/** Lets 60 calls of `advance(1000 / 60)` come to a whole second. */
const ROUNDING_SLACK_MS = 1e-6;

/** The ticks in some time. The fraction that is left over is kept in `spare`, for the next call. */
export function wholeTicks(spare: { ms: number }, ms: number): number {
  if (!Number.isFinite(ms) || ms < 0) throw refusal('The time to advance', 'a number of milliseconds from 0 up', ms);
  const ticks = Math.floor(spare.ms + ms + ROUNDING_SLACK_MS);
  spare.ms += ms - ticks;
  return ticks;
}

/** A figure that a system shows. One with a `max` is a meter. */
export interface GameStat {
  readonly system: string;
  readonly name: string;
  readonly label: string;
  readonly value: number | string;
  readonly max?: number;
}

/** What a program can do with a game of either kind. */
export interface Playable<R extends AnyReplay> {
  /** The bitecs world. */
  readonly world: World;
  /** Runs one tick a millisecond. A fraction is carried over to the next call. */
  readonly advance: (ms: number) => void;
  /** What the systems of the list show, in its order. Labels and texts are in English. */
  readonly stats: () => GameStat[];
  /** Equal states give equal hashes. */
  readonly hash: () => string;
  /** The game so far as JSON-safe data, which plays the same in this release and any later one. */
  readonly replay: () => R;
  /** The whole state as JSON-safe data, for `restore` on a game with the same rules in the same release. */
  readonly snapshot: () => Snapshot;
  readonly restore: (snapshot: Snapshot) => void;
  /** Frees what the game holds. After this, inputs and `advance` do nothing. */
  readonly dispose: () => void;
}

/** A point to go back to, with the log that led there. */
export interface SavePoint {
  readonly timeMs: number;
  readonly snapshot: Snapshot;
  readonly systems: readonly TunedSystem[];
  readonly log: Log | null;
}

/** A world, its systems and their recording: what Cellfall's own screens use beyond the public interface. */
export interface Simulation<R extends AnyReplay = AnyReplay> extends Playable<R> {
  /** Those that run now, with the values that they have now. A rule may have changed either. */
  readonly systems: readonly TunedSystem[];
  /** The list as it was given. */
  readonly listed: readonly TunedSystem[];
  readonly own: ResolvedRuleset['own'];
  /** Where the names in its replay are looked up, with the code as it is now. */
  readonly catalogue: () => ReadonlyMap<string, System>;
  /** Gives an input as a replay holds it: the second player's `left` is `left@1`. */
  readonly give: (action: string, value: number, data?: string) => void;
  /** Runs the frame systems. Unless `isLenient`, one that draws what can't be shown fails. */
  readonly frame: (isLenient?: boolean) => void;
  readonly standing: () => Standing;
  /** How much it has taken to play so far, in steps. */
  readonly work: () => number;
  /** How many of the coming ticks, up to `most`, nothing would happen on. */
  readonly idleMs: (most: number) => number;
  readonly viewHash: () => string;
  readonly listen: (listener: (event: GameEvent) => void) => void;
  /** The listener is called just after each tick whose view is hashed. */
  readonly atCheckpoints: (listener: () => void) => void;
  readonly setHandling: (handling: Handling, player?: number) => void;
  /** Replaces the systems of a running game, which makes it an edited one. */
  readonly retune: (systems: readonly TunedSystem[]) => void;
  /** From now on, a system that breaks a rule of the engine fails, and is named. */
  readonly beStrict: (referee: Referee) => void;
  readonly savePoint: () => SavePoint;
  /** Goes back, in the replay too. It makes the game an edited one. */
  readonly rewind: (savePoint: SavePoint) => void;
  /** For a search, on a game that has no replay: takes in that its world has been put back to a copy. */
  readonly followWorld: () => void;
  /** False after a restore of a snapshot from elsewhere, and past the limits of a replay. */
  readonly hasReplay: () => boolean;
  /** Whether the game was changed by other means than playing. Such a game is not ranked. */
  readonly wasEdited: () => boolean;
  readonly isOver: () => boolean;
}

/** What a game supplies. Its world is set up already. */
interface SimulationParts<R extends AnyReplay> {
  readonly world: World;
  readonly mode: string;
  readonly seed: number;
  readonly systems: readonly TunedSystem[];
  /** The same as an earlier replay has them, if the game is that one played again. */
  readonly recorded?: readonly RecordedSystem[];
  readonly own?: ResolvedRuleset['own'];
  readonly catalogue: () => ReadonlyMap<string, System>;
  /** The fields of its replay that say how it began. */
  readonly start: Omit<R, keyof Recording>;
  readonly viewHash: () => string;
  readonly beginFrame: (systems: readonly TunedSystem[]) => void;
  /** Throws if the frame system that has just run drew what can't be shown. */
  readonly checkDrawing?: (system: System) => void;
  /** Under the development server and in the tests, there is one unless this is null. */
  readonly referee?: Referee | null;
  readonly isUnseen?: boolean;
  readonly afterRestore?: () => void;
}

function plainStat({ system, name, label, value, max }: StatReading): GameStat {
  const shown = typeof value === 'number' ? value : inEnglish(value);
  return { system, name, label: inEnglish(label), value: shown, ...(max !== undefined && { max }) };
}

export function createSimulation<R extends AnyReplay>(parts: SimulationParts<R>): Simulation<R> {
  const { world, mode, seed, catalogue, own } = parts;
  const { clock } = world;
  world.get(Seed).value = seed;
  const schedule = new Schedule(world, parts.systems);
  const list = world.get(CurrentSystems);
  const beStrict = (judge: Referee): void => void (schedule.referee = judge);
  schedule.referee = parts.referee ?? (import.meta.env.DEV && parts.referee === undefined ? referee : null);
  schedule.start();

  const setup = structuredClone({
    seed,
    systems: parts.recorded ?? replayedSystems(parts.isUnseen ? [] : parts.systems),
    ...carriedBy(parts),
    ...parts.start,
  });
  /** Set when the game is disposed of. */
  let lastViewHash: string | null = null;
  const viewHash = (): string => lastViewHash ?? parts.viewHash();
  const recorder = new Recorder(clock, viewHash, { mode, ...setup });
  if (parts.isUnseen) recorder.log = null;
  const ownSnapshots = new WeakMap<Snapshot, SavePoint>();
  let { systems } = parts;
  const spare = { ms: 0 };
  let edited = false;
  const isOver = (): boolean => lastViewHash !== null || clock.status !== 'playing';
  const savePoint = (): SavePoint => ({
    timeMs: clock.timeMs,
    snapshot: takeSnapshot(world),
    systems,
    log: copyOfLog(recorder.log),
  });

  function standing(): Standing {
    const { score, lines, level } = world.get(Progress);
    return { status: clock.status, timeMs: clock.timeMs, score, lines, level };
  }

  function retune(next: readonly TunedSystem[]): void {
    dropOverridesOfEdit(world, systems, next);
    schedule.setSystems((systems = next));
    recorder.change({ systems: replayedSystems(next), ...carriedBy({ systems: next, own }) });
    edited = true;
  }

  function followWorld(): void {
    schedule.followOverrides();
    parts.afterRestore?.();
  }

  function rewind(to: Omit<SavePoint, 'timeMs'>): void {
    if (to.systems !== systems) schedule.setSystems((systems = to.systems));
    restoreSnapshot(world, to.snapshot);
    followWorld();
    recorder.log = copyOfLog(to.log);
    spare.ms = 0;
    edited = true;
  }

  return {
    world,
    catalogue,
    own,
    get systems() {
      return list.running;
    },
    get listed() {
      return systems;
    },
    give(action, value, data) {
      const [name, player] = world.playerCount > 1 ? splitAction(action) : [action, 0];
      if (!isOver() && player < world.playerCount && pushInput(world, name, value, player, data))
        recorder.input(action, value, data);
    },
    advance(ms) {
      const ticks = wholeTicks(spare, ms);
      try {
        if (!isOver()) recorder.advance(schedule, ticks);
      } catch (error) {
        // The rest of that tick is lost, so what follows is no game that the rules could lead to.
        edited = true;
        throw error;
      }
    },
    frame(isLenient) {
      parts.beginFrame(list.running);
      schedule.frame(isLenient && !schedule.referee ? undefined : parts.checkDrawing);
    },
    stats: () => readStats({ world, systems: list.running }).map(plainStat),
    listen: (listener) => void schedule.listeners.push(listener),
    atCheckpoints: (listener) => void recorder.listeners.push(listener),
    standing,
    viewHash,
    work: () => schedule.work,
    idleMs: (most) => (isOver() ? most : schedule.idleMs(most)),
    hash: () => hashWorld(world),
    hasReplay: () => recorder.obstacle() === null,
    replay: () =>
      structuredClone({ ...headerOf(REPLAY), mode, result: standing(), ...setup, ...recorder.finish() }) as R,
    savePoint,
    rewind,
    followWorld,
    snapshot() {
      const now = savePoint();
      ownSnapshots.set(now.snapshot, now);
      return now.snapshot;
    },
    restore(snapshot) {
      const present = systems;
      rewind(ownSnapshots.get(snapshot) ?? { snapshot, systems, log: null });
      if (systems !== present) retune(present);
    },
    retune,
    beStrict,
    setHandling(next, player = 0) {
      if (canonicalJson(next) === canonicalJson(world.get(Handling, player))) return;
      Object.assign(world.get(Handling, player), next);
      recorder.change({ handling: recordedHandling(next), ...(player > 0 && { player }) });
    },
    wasEdited: () => edited,
    isOver,
    dispose() {
      lastViewHash = viewHash();
      schedule.listeners.length = 0;
      world.dispose();
    },
  };
}
