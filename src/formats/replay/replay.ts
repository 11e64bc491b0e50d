import type { Handling } from '../../components/handling';
import type { Well } from '../../components/resources';
import type { Script } from '../../engine/script';
import type { TunedSystem } from '../../engine/slot';
import type { Status } from '../../engine/world';
import type { RuleBody } from '../../rulesets/rule/rule';
import type { GameName } from '../level/level';
import type { PegLevel } from '../level/peg-level';
import type { FileFormat } from '../reading/versions';
import type { SystemEntry } from '../ruleset/ruleset-file';

/** Version 2 can hold rules and drawn pieces, and version 3 scripts, players and colours, and says which systems only draw. The earlier mean what they did. */
export const REPLAY: FileFormat = {
  noun: 'replay',
  migrations: [(replay) => replay, (replay) => replay],
  maxBytes: 16_000_000,
  maxValues: 500_000,
};

export const MAX_REPLAY_HOURS = 24;
export const MAX_REPLAY_MS = MAX_REPLAY_HOURS * 3_600_000;

export const MAX_SYSTEMS = 200;
export const MAX_STRETCHES = 50_000;
export const MAX_INPUTS = 2_000_000;
export const MAX_INPUTS_AT_ONCE = 100_000;

/** A stretch ends, with a hash of the view, at every multiple of this. */
export const CHECKPOINT_MS = 10_000;

type LaterSwitch = 'findGaps' | 'keysAtSpawn';

export type RecordedHandling = Omit<Handling, LaterSwitch> & Partial<Pick<Handling, LaterSwitch>>;

/** The later switches are written only when on. A game's id is its replay's checksum, so older ones must read as they are. */
export function recordedHandling({ findGaps, keysAtSpawn, ...rest }: Handling): RecordedHandling {
  return { ...rest, ...(findGaps && { findGaps }), ...(keysAtSpawn && { keysAtSpawn }) };
}

/** As a ruleset has it, but with every one of its parameters. */
export interface RecordedSystem extends SystemEntry {
  /** In a replay from version 3 on, it marks each system that only draws. */
  readonly phase?: 'frame';
}

export const recordedSystems = (systems: readonly TunedSystem[]): RecordedSystem[] =>
  systems.map(({ system: { name, rule }, params, off }) => ({
    name,
    params,
    ...(rule && { rule: rule as RuleBody }),
    ...(off && { off }),
  }));

/** A list as a replay holds it. */
export const replayedSystems = (systems: readonly TunedSystem[]): RecordedSystem[] =>
  recordedSystems(systems).map((entry, index) =>
    systems[index].system.phase === 'frame' ? { ...entry, phase: 'frame' } : entry,
  );

/** What is different from here on. */
export interface Change {
  readonly systems?: readonly RecordedSystem[];
  /** All that those systems come from. */
  readonly scripts?: readonly Script[];
  readonly handling?: RecordedHandling;
  /** Whose handling that is, if not the first player's. */
  readonly player?: number;
}

/** A part of a game. It begins where the one before ended, with its change if it has one. */
export interface Stretch extends Change {
  /** As replay-inputs.ts writes them. */
  readonly inputs: string;
  readonly untilMs: number;
  /** Of the view at `untilMs`. */
  readonly hash: string;
}

/** How a game stands. */
export interface Standing {
  readonly status: Status;
  readonly timeMs: number;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
}

/** What the replays of both games have. */
export interface Recording {
  readonly format: string;
  readonly version: number;
  /** Only a label: the rules are all here. */
  readonly mode: string;
  /** Whose game it is, if it was shared under a name. */
  readonly player?: string;
  readonly result: Standing;
  readonly seed: number;
  readonly systems: readonly RecordedSystem[];
  readonly scripts?: readonly Script[];
  /** The actions that the letters of the inputs stand for, from A on. */
  readonly actions: readonly string[];
  readonly stretches: readonly Stretch[];
}

export interface PegReplay extends Recording {
  readonly level: PegLevel;
}

export type AnyReplay = Replay | PegReplay;

/** A recorded falling-block game, as JSON-safe data. */
export interface Replay extends Recording {
  readonly handling: RecordedHandling;
  readonly well: Well;
  readonly board: readonly string[];
  readonly targets?: readonly string[];
  readonly queue: string;
  readonly active: {
    readonly piece: string;
    readonly rotation: number;
    readonly cells: readonly (readonly [x: number, y: number])[];
    readonly colors?: string;
  } | null;
}

export const gameOfReplay = (replay: AnyReplay): GameName => ('level' in replay ? 'pegs' : 'blocks');
