import { canonicalJson } from '../../engine/digest';
import type { Script } from '../../engine/script';
import type { TunedSystem } from '../../engine/slot';
import { isSame } from '../../formats/reading/is-same';
import type { Replay } from '../../formats/replay/replay';
import { MODES } from '../../modes/catalogue';
import type { Mode } from '../../rulesets/mode';
import { scriptsOf } from '../../rulesets/resolved-ruleset';
import { catalogueWith } from '../../rulesets/scripts/loaded';
import { tune } from './playback';

/**
 * A system's place in a list, and each value that decides how it plays. What a player brings, such as looks, does not.
 * Nor, if it `takesFormer`, does a value that was the mode's own in an earlier release.
 */
function settingsOf({ system, params, off }: TunedSystem, takesFormer: boolean): Map<string, unknown> {
  const values = Object.entries(params).filter(
    ([name, value]) => !system.params[name].personal && !(takesFormer && value === system.params[name].formerly),
  );
  return new Map(Object.entries({ rule: system.rule, off, ...Object.fromEntries(values) }));
}

/** How a replay's game differs from a new game of the mode that it names, in words. Null if it does not. */
export function departureFromMode(replay: Replay): string | null {
  const mode = MODES.get(replay.mode);
  return mode ? departureFrom(replay, { mode }, true) : 'it is of no built-in mode';
}

/** Likewise from a game of any mode, or of a level. No script of the replay's runs unless the mode has it too. */
export function departureFrom(
  replay: Replay,
  { mode, ...start }: { mode: Mode } & Partial<Pick<Replay, 'board' | 'targets' | 'queue'>>,
  takesFormer = false,
): string | null {
  const own = mode.resolved;
  const sourcesOf = (scripts: readonly Script[] = []): string[] => scripts.map(({ source }) => source).sort();
  const wanted = sourcesOf(scriptsOf({ ...own, match: [] }));
  if (!isSame(sourcesOf(replay.scripts), wanted)) return wanted.length > 0 ? 'its scripts differ' : 'it has scripts';
  const { board, queue, active, targets = [], stretches } = replay;
  if (!isSame([board, targets], [start.board ?? [], start.targets ?? []]))
    return start.board ? 'its board differs' : 'it began from a preset board';
  if (queue !== (start.queue ?? '') || active) return start.board ? 'its pieces differ' : 'it began with preset pieces';
  if (stretches.some(({ systems }) => systems)) return 'its systems were changed in mid-game';

  if (canonicalJson(replay.well) !== canonicalJson(own.well)) return 'its well or its pieces differ';
  const namesOf = (list: readonly { name: string }[]): string => canonicalJson(list.map(({ name }) => name));
  if (namesOf(replay.systems) !== namesOf(mode.systems)) return 'its list of systems differs';
  for (const [index, tuned] of tune(replay.systems, catalogueWith(replay.scripts)).entries()) {
    const usual = settingsOf(own.systems[index], takesFormer);
    for (const [name, value] of settingsOf(tuned, takesFormer))
      if (canonicalJson(value) !== canonicalJson(usual.get(name))) return `${tuned.system.name}.${name} differs`;
  }

  const handlings = [replay.handling, ...stretches.flatMap(({ handling }) => handling ?? [])];
  for (const [name, value] of Object.entries(mode.handling ?? {}))
    if (handlings.some((handling) => (handling[name as keyof typeof handling] ?? false) !== value))
      return `its ${name} is not the one that the mode fixes`;
  return null;
}
