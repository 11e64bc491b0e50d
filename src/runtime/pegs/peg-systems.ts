import { acceptedValues } from '../../engine/params';
import type { TunedSystem } from '../../engine/slot';
import type { System } from '../../engine/system';
import type { PegLevel } from '../../formats/level/peg-level';
import type { SystemEntry } from '../../formats/ruleset/ruleset-file';
import { pegSystems } from '../../modes/pegs/pegs';
import { GOALS, tuningOfGoal } from '../../rulesets/goals';
import { PEG_SYSTEMS } from '../../rulesets/peg-catalogue';
import { resolveRuleset } from '../../rulesets/resolved-ruleset';
import { findSystem, SYSTEMS } from '../../rulesets/system-catalogue';
import { tune } from '../replay/playback';

export function catalogueWithGoals(): Map<string, System> {
  return new Map([
    ...PEG_SYSTEMS,
    ...Object.values({ ...GOALS, chain: [] }).flatMap((names) =>
      names.map((name) => [name, findSystem(name)] as const),
    ),
  ]);
}

/** A level's own list, or the usual one. */
export function entriesOf({ systems, removal }: PegLevel): readonly SystemEntry[] {
  return systems ?? pegSystems(removal).map((name) => ({ name, params: {} }));
}

/** A list without the systems and the values that this copy can't use. */
export function usableEntries(entries: readonly SystemEntry[]): SystemEntry[] {
  return entries.flatMap((entry, index) => {
    const declared = PEG_SYSTEMS.get(entry.name)?.params;
    if (!declared || entries.findIndex(({ name }) => name === entry.name) < index) return [];
    return { ...entry, params: acceptedValues(declared, entry.params) };
  });
}

/** Every shot must end, so a list that does without `unstick` still gets it, at its most patient. */
const LAST_RESORT: SystemEntry = { name: 'unstick', params: { stuckMs: 10_000 } };

/** Its list, and then its goal. It throws if the list names what there is not. */
export function systemsOfLevel(level: PegLevel): TunedSystem[] {
  const running = entriesOf(level).filter(({ off }) => !off);
  const endsShots = running.some(({ name }) => name === LAST_RESORT.name);
  const own = tune(endsShots ? running : [...running, LAST_RESORT], PEG_SYSTEMS, 'level');
  const goalSystems = GOALS[level.goal.kind].map(findSystem);
  const goal = resolveRuleset({ systems: goalSystems, rules: tuningOfGoal(level.goal) }).systems;
  // Only pegs give points, so with none left a score is out of reach.
  const outOfPegs = tune([{ name: 'target-goal', params: { withNoneLeft: 'lost' } }], SYSTEMS);
  return [...own, ...(level.goal.kind === 'beat-the-score' ? goal.toSpliced(1, 0, ...outOfPegs) : goal)];
}
