import { canonicalJson } from '../engine/digest';
import { UP } from '../engine/input-buffer';
import { checkKeys, refusal, resolveParams } from '../engine/params';
import type { TunedSystem } from '../engine/schedule';
import type { System } from '../engine/system';
import { problem, type Noun } from '../formats/problems';
import type { RecordedHandling, RecordedSystem, Recording, Replay } from '../formats/replay';
import { checkReplay } from '../formats/replay-file';
import { readInput } from '../formats/replay-inputs';
import { checkSystemList, rulesOf } from '../modes/support/resolved-rules';
import { SYSTEMS } from '../modes/support/system-catalogue';
import { createLiveGame, type Game, type LiveGame } from './game';
import type { Run } from './run';

/** One thing to do to a game, or to check of it, once it has reached a time. */
type Cue = { readonly timeMs: number } & (
  | { readonly action: string; readonly value: number }
  | { readonly systems: readonly RecordedSystem[] }
  | { readonly handling: RecordedHandling }
  | { readonly hash: string }
);

function* cuesOf({ stretches, actions }: Recording, fromMs: number): Generator<Cue, undefined> {
  let timeMs = 0;
  for (const { systems, handling, inputs, untilMs, hash } of stretches) {
    if (untilMs >= fromMs) {
      if (systems && timeMs >= fromMs) yield { timeMs, systems };
      if (handling && timeMs >= fromMs) yield { timeMs, handling };
      for (let input = readInput(inputs, 0); input; input = readInput(inputs, input.end)) {
        timeMs += input.waitMs;
        if (timeMs >= fromMs) yield { timeMs, action: actions[input.action], value: input.value };
      }
      yield { timeMs: untilMs, hash };
    }
    timeMs = untilMs;
  }
}

/** How much game time is played between two looks at the clock. The busiest Pegs level takes about a frame over it. */
const STRIDE_MS = 16;

/** A parameter that a replay lacks was added since, and its default plays as the system did before. */
export function tune(
  recorded: readonly RecordedSystem[],
  catalogue: ReadonlyMap<string, System>,
  noun: Noun = 'replay',
): TunedSystem[] {
  const tuned = recorded.map(({ name, params }) => {
    const system = catalogue.get(name);
    if (!system) throw problem('unknownSystem', noun, name);
    return { system, params: resolveParams(name, system.params, params) };
  });
  checkSystemList(
    'systems',
    tuned.map(({ system }) => system),
  );
  return tuned;
}

/** The game that a checked replay begins with. */
export function gameAtStart(replay: Replay, catalogue = SYSTEMS): LiveGame {
  const { mode: name, seed, well, handling, board, targets, queue, active } = replay;
  // A system that comes in later must be missed now, not after an hour of play.
  for (const { systems } of replay.stretches) if (systems) tune(systems, catalogue);
  const tuned = tune(replay.systems, catalogue);
  const mode = {
    name,
    description: '',
    rankedBy: 'nothing',
    systems: tuned.map(({ system }) => system),
    rules: { ...well, ...rulesOf(tuned) },
  } as const;
  return createLiveGame({ mode, seed, handling, board, targets, queue, active: active ?? undefined });
}

/** Gives a game what a replay recorded, from the game's present time on. It never alters the replay. */
export class Playback {
  /** The first checkpoint at which the game was not as recorded. */
  mismatchAtMs: number | null = null;
  /** When each action was last pressed. */
  readonly pressedAtMs = new Map<string, number>();
  private readonly replay: Recording;
  private readonly game: Run;
  private readonly catalogue: ReadonlyMap<string, System>;
  private readonly cues: Generator<Cue, undefined>;
  private cue: Cue | undefined;
  private playedToMs: number;

  constructor(replay: Recording, game: Run, catalogue = game.catalogue()) {
    this.replay = replay;
    this.game = game;
    this.catalogue = catalogue;
    this.playedToMs = game.world.clock.timeMs;
    this.cues = cuesOf(replay, this.playedToMs);
    this.cue = this.cues.next().value;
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
    while (this.cue && (this.cue.timeMs < untilMs || (this.cue.timeMs === untilMs && 'hash' in this.cue))) {
      if (!this.advanceTo(this.cue.timeMs, mustRest)) return false;
      this.obey(this.cue);
      this.cue = this.cues.next().value;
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

  private obey(cue: Cue): void {
    if ('action' in cue && cue.value !== UP) this.pressedAtMs.set(cue.action, cue.timeMs);
    if ('action' in cue) this.game.give(cue.action, cue.value);
    else if ('systems' in cue) this.game.retune(tune(cue.systems, this.catalogue));
    else if ('handling' in cue) this.game.setHandling({ findGaps: false, ...cue.handling });
    else if (this.game.outcomeHash() !== cue.hash) this.mismatchAtMs ??= cue.timeMs;
  }
}

export interface ReplayOptions {
  /** The game time to stop at. The default is the end. */
  readonly untilMs?: number;
  /** The outside systems that the replay uses. One takes the place of a built-in system of the same name. */
  readonly catalogue?: Iterable<System>;
}

/** Plays a replay, and returns the game at that time, which can be played on. It throws if a hash differs. */
export function playReplay(replay: Replay, options: ReplayOptions = {}): Game {
  checkKeys('playReplay', options, ['untilMs', 'catalogue']);
  const { untilMs, catalogue = [] } = options;
  if (!(Symbol.iterator in Object(catalogue))) throw refusal('catalogue', 'a list of systems', catalogue);
  const outside = checkSystemList('catalogue', [...new Set(catalogue)]);
  const all = new Map([...SYSTEMS, ...outside.map((system) => [system.name, system] as const)]);
  const checked = checkReplay(replay);
  if ('level' in checked) throw new Error('This is a replay of Pegs. Play it with playPegReplay from cellfall/pegs.');
  return playChecked(checked, gameAtStart(checked, all), untilMs, all);
}

/** Plays a new game up to a time of its replay. If that fails, the game is disposed of. */
export function playChecked<G extends Run>(
  replay: Recording,
  game: G,
  untilMs = Infinity,
  catalogue = game.catalogue(),
): G {
  try {
    if (typeof untilMs !== 'number' || !(untilMs >= 0)) throw refusal('untilMs', 'a number from 0 up', untilMs);
    const playback = new Playback(replay, game, catalogue);
    playback.playTo(Math.floor(untilMs));
    if (playback.mismatchAtMs !== null) throw problem('mismatch', playback.mismatchAtMs);
    return game;
  } catch (error) {
    game.dispose();
    throw error;
  }
}
