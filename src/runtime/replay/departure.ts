import { canonicalJson } from '../../engine/digest';
import type { TunedSystem } from '../../engine/slot';
import type { Replay } from '../../formats/replay/replay';
import { MODES } from '../../modes/catalogue';
import { SYSTEMS } from '../../rulesets/system-catalogue';
import { tune } from './playback';

/**
 * A system's place in a list, and each value that decides how it plays. What a player brings, such as looks, does not.
 * Nor does a value that was the mode's own in an earlier release.
 */
function settingsOf({ system, params, off }: TunedSystem): Map<string, unknown> {
  const values = Object.entries(params).filter(
    ([name, value]) => !system.params[name].personal && value !== system.params[name].formerly,
  );
  return new Map(Object.entries({ rule: system.rule, off, ...Object.fromEntries(values) }));
}

/** How a replay's game differs from a new game of the mode that it names, in words. Null if it does not. */
export function departureFromMode(replay: Replay): string | null {
  const mode = MODES.get(replay.mode);
  if (!mode) return 'it is of no built-in mode';
  if (replay.scripts) return 'it has scripts';
  const { board, queue, active, targets = [], stretches } = replay;
  if (board.length > 0 || targets.length > 0) return 'it began from a preset board';
  if (queue !== '' || active) return 'it began with preset pieces';
  if (stretches.some(({ systems }) => systems)) return 'its systems were changed in mid-game';

  const own = mode.resolved;
  if (canonicalJson(replay.well) !== canonicalJson(own.well)) return 'its well or its pieces differ';
  const namesOf = (list: readonly { name: string }[]): string => canonicalJson(list.map(({ name }) => name));
  if (namesOf(replay.systems) !== namesOf(mode.systems)) return 'its list of systems differs';
  for (const [index, tuned] of tune(replay.systems, SYSTEMS).entries()) {
    const usual = settingsOf(own.systems[index]);
    for (const [name, value] of settingsOf(tuned))
      if (canonicalJson(value) !== canonicalJson(usual.get(name))) return `${tuned.system.name}.${name} differs`;
  }

  const handlings = [replay.handling, ...stretches.flatMap(({ handling }) => handling ?? [])];
  for (const [name, value] of Object.entries(mode.handling ?? {}))
    if (handlings.some((handling) => (handling[name as keyof typeof handling] ?? false) !== value))
      return `its ${name} is not the one that the mode fixes`;
  return null;
}
