import { Handling, HANDLING_PARAMS } from '../../components/handling';
import { canonicalJson } from '../../engine/digest';
import { UP } from '../../engine/input-buffer';
import { resolveParams } from '../../engine/params';
import { systemsIn, type TunedSystem } from '../../engine/slot';
import type { System } from '../../engine/system';
import { problem, type Noun } from '../../formats/reading/problems';
import type { RecordedHandling, RecordedSystem, Recording, Replay } from '../../formats/replay/replay';
import { readInput } from '../../formats/replay/replay-inputs';
import { useOwn } from '../../pieces/catalogue';
import { resolveWell } from '../../rulesets/resolve-well';
import { checkSystemList } from '../../rulesets/resolved-ruleset';
import { systemOfEntry } from '../../rulesets/rule/define-rule';
import { ownOf, catalogueWith } from '../../rulesets/scripts/loaded';
import { SYSTEMS } from '../../rulesets/system-catalogue';
import { createBlockGame, type BlockGame } from '../blocks/block-game';
import type { Simulation } from '../simulation';

type List = Pick<Recording, 'systems' | 'scripts'>;

/** One thing to do to a game, or to check of it, once it has reached a time. */
type ReplayStep = { readonly timeMs: number } & (
  | { readonly action: string; readonly value: number; readonly data?: string }
  | List
  | { readonly handling: RecordedHandling; readonly player?: number }
  | { readonly hash: string }
);

export function* stepsOf({ stretches, actions }: Recording, fromMs: number): Generator<ReplayStep, undefined> {
  let timeMs = 0;
  for (const { systems, scripts, handling, player, inputs, untilMs, hash } of stretches) {
    if (untilMs >= fromMs) {
      if (systems && timeMs >= fromMs) yield { timeMs, systems, scripts };
      if (handling && timeMs >= fromMs) yield { timeMs, handling, player };
      for (let input = readInput(inputs, 0); input; input = readInput(inputs, input.end)) {
        timeMs += input.waitMs;
        if (timeMs >= fromMs) yield { timeMs, action: actions[input.action], value: input.value, data: input.data };
      }
      yield { timeMs: untilMs, hash };
    }
    timeMs = untilMs;
  }
}

/** How much game time is played between two looks at the clock. The busiest Pegs level takes about a frame over it. */
const STRIDE_MS = 16;

/** A parameter that a replay lacks was added since. It gets the value that plays as the system did before. */
export function tune(
  recorded: readonly RecordedSystem[],
  catalogue: ReadonlyMap<string, System>,
  noun: Noun = 'replay',
): TunedSystem[] {
  const tuned = recorded.map(({ name, params, rule, off }) => {
    const system = systemOfEntry({ name, rule }, catalogue);
    if (!system) throw problem('unknownSystem', noun, name);
    const lacked = noun === 'replay' ? Object.entries(system.params) : [];
    const former = Object.fromEntries(lacked.map(([key, { formerly }]) => [key, formerly]));
    return { system, params: resolveParams(name, system.params, { ...former, ...params }), ...(off && { off }) };
  });
  checkSystemList('systems', systemsIn(tuned));
  return tuned;
}

/** The game that a checked replay begins with. */
export function gameAtStart(replay: Replay, catalogue: ReadonlyMap<string, System> = SYSTEMS): BlockGame {
  const { mode, seed, board, targets, queue, active } = replay;
  const own = ownOf(replay.scripts);
  useOwn(own);
  const well = resolveWell(replay.well, 'rules');
  const handling = resolveParams('handling', HANDLING_PARAMS, replay.handling);
  const start = { mode, seed, handling, board, targets, queue, active: active ?? undefined, recorded: replay.systems };
  return beginReplay(replay, catalogue, (systems) => createBlockGame({ ...start, rules: { well, systems, own } }));
}

function tuneKnown({ systems, scripts }: List, usual: ReadonlyMap<string, System>): TunedSystem[] {
  const catalogue = catalogueWith(scripts, usual);
  const known = systems.filter((entry) => systemOfEntry(entry, catalogue));
  return tune(known, catalogue);
}

/** Has `begin` make a replay's game. It does without a system that the catalogue lacks, if that only draws. */
export function beginReplay<G extends Simulation>(
  replay: Recording,
  catalogue: ReadonlyMap<string, System>,
  begin: (systems: readonly TunedSystem[]) => G,
): G {
  // A system that comes in later must be missed now, not after an hour of play.
  const lists = [replay, ...replay.stretches.filter(({ systems }) => systems)] as List[];
  const [first] = lists.map((list) => tuneKnown(list, catalogue));
  let inDoubt: string | undefined;
  for (const { systems: list, scripts } of lists) {
    const known = catalogueWith(scripts, catalogue);
    const lacking = list.find((entry) => !entry.phase && !systemOfEntry(entry, known));
    if (lacking && list.some(({ phase }) => phase)) throw problem('unknownSystem', 'replay', lacking.name);
    inDoubt ??= lacking?.name;
  }
  // A list from before version 3 does not say what only draws. There the hashes tell.
  if (inDoubt !== undefined && !playsAsRecorded(replay, begin(first), catalogue))
    throw problem('unknownSystem', 'replay', inDoubt);
  return begin(first);
}

function playsAsRecorded(replay: Recording, game: Simulation, catalogue: ReadonlyMap<string, System>): boolean {
  try {
    const playback = new Playback(replay, game, catalogue);
    playback.playTo(Infinity, () => playback.mismatchAtMs !== null);
    return playback.mismatchAtMs === null;
  } finally {
    game.dispose();
  }
}

/** Gives a game what a replay recorded, from the game's present time on. It never alters the replay. */
export class Playback {
  /** The first checkpoint at which the game was not as recorded. */
  mismatchAtMs: number | null = null;
  /** When each action was last pressed. */
  readonly pressedAtMs = new Map<string, number>();
  private readonly replay: Recording;
  private readonly game: Simulation;
  private readonly catalogue: ReadonlyMap<string, System>;
  private readonly steps: Generator<ReplayStep, undefined>;
  private step: ReplayStep | undefined;
  private playedToMs: number;

  constructor(replay: Recording, game: Simulation, catalogue = game.catalogue()) {
    this.replay = replay;
    this.game = game;
    this.catalogue = catalogue;
    this.playedToMs = game.world.clock.timeMs;
    this.steps = stepsOf(replay, this.playedToMs);
    this.step = this.steps.next().value;
  }

  /** How far it has played. */
  get timeMs(): number {
    return this.playedToMs;
  }

  /**
   * Stops after that tick, before the inputs that followed it. Past the end, those of the end are given too.
   * If `mustRest` says so on the way, it returns false, and another call goes on from there.
   */
  playTo(untilMs: number, mustRest?: () => boolean): boolean {
    const { result } = this.replay;
    while (this.step && (this.step.timeMs < untilMs || (this.step.timeMs === untilMs && 'hash' in this.step))) {
      if (!this.advanceTo(this.step.timeMs, mustRest)) return false;
      this.obey(this.step);
      this.step = this.steps.next().value;
      if (mustRest?.()) return false;
    }
    if (!this.advanceTo(Math.min(untilMs, result.timeMs), mustRest)) return false;
    if (untilMs >= result.timeMs && canonicalJson(this.game.standing()) !== canonicalJson(result))
      this.mismatchAtMs ??= result.timeMs;
    return true;
  }

  private advanceTo(timeMs: number, mustRest?: () => boolean): boolean {
    while (this.playedToMs < timeMs) {
      const stride = Math.min(timeMs - this.playedToMs, mustRest ? STRIDE_MS : Infinity);
      this.game.advance(stride);
      this.playedToMs += stride;
      if (this.playedToMs < timeMs && mustRest?.()) return false;
    }
    return true;
  }

  private obey(step: ReplayStep): void {
    if ('action' in step && step.value !== UP) this.pressedAtMs.set(step.action, step.timeMs);
    if ('action' in step) this.game.give(step.action, step.value, step.data);
    else if ('systems' in step) this.game.retune(tuneKnown(step, this.catalogue));
    else if ('handling' in step) this.game.setHandling({ ...Handling.create(), ...step.handling }, step.player);
    else if (this.game.viewHash() !== step.hash) this.mismatchAtMs ??= step.timeMs;
  }
}
