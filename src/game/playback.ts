import type { Handling } from '../components/handling';
import { canonicalJson } from '../engine/digest';
import { UP } from '../engine/input-buffer';
import { checkKeys, refusal, resolveParams } from '../engine/params';
import type { TunedSystem } from '../engine/schedule';
import type { System } from '../engine/system';
import { problem, type Noun } from '../formats/problems';
import type { RecordedSystem, Recording, Replay } from '../formats/replay';
import { checkReplay } from '../formats/replay-file';
import { readInputs } from '../formats/replay-inputs';
import { checkSystemList, rulesOf } from '../modes/support/resolved-rules';
import { SYSTEMS } from '../modes/support/system-catalogue';
import { createLiveGame, type Game, type LiveGame } from './game';
import type { Run } from './run';

/** One thing to do to a game, or to check of it, once it has reached a time. */
type Cue = { readonly timeMs: number } & (
  | { readonly action: string; readonly value: number }
  | { readonly systems: readonly RecordedSystem[] }
  | { readonly handling: Handling }
  | { readonly hash: string }
);

function* cuesOf({ stretches, actions }: Recording, fromMs: number): Generator<Cue, undefined> {
  let timeMs = 0;
  for (const { systems, handling, inputs, untilMs, hash } of stretches) {
    if (untilMs >= fromMs) {
      const cues: Cue[] = [];
      if (systems) cues.push({ timeMs, systems });
      if (handling) cues.push({ timeMs, handling });
      readInputs(inputs, (waitMs, action, value) => {
        cues.push({ timeMs: (timeMs += waitMs), action: actions[action], value });
      });
      cues.push({ timeMs: untilMs, hash });
      yield* cues.filter((cue) => cue.timeMs >= fromMs);
    }
    timeMs = untilMs;
  }
}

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

  /** Stops after that tick, before the inputs that followed it. Past the end, those of the end are given too. */
  playTo(untilMs: number): void {
    const { result } = this.replay;
    while (this.cue && (this.cue.timeMs < untilMs || (this.cue.timeMs === untilMs && 'hash' in this.cue))) {
      this.advanceTo(this.cue.timeMs);
      this.obey(this.cue);
      this.cue = this.cues.next().value;
    }
    this.advanceTo(Math.min(untilMs, result.timeMs));
    if (untilMs < result.timeMs || canonicalJson(this.game.standing()) === canonicalJson(result)) return;
    this.mismatchAtMs ??= result.timeMs;
  }

  private advanceTo(timeMs: number): void {
    if (timeMs <= this.playedToMs) return;
    this.game.advance(timeMs - this.playedToMs);
    this.playedToMs = timeMs;
  }

  private obey(cue: Cue): void {
    if ('action' in cue && cue.value !== UP) this.pressedAtMs.set(cue.action, cue.timeMs);
    if ('action' in cue) this.game.give(cue.action, cue.value);
    else if ('systems' in cue) this.game.retune(tune(cue.systems, this.catalogue));
    else if ('handling' in cue) this.game.setHandling(cue.handling);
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
