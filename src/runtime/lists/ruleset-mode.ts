import { acceptedValues, resolveParams } from '../../engine/params';
import { systemsIn, type TunedSystem } from '../../engine/slot';
import type { System } from '../../engine/system';
import { isForAnotherCopy } from '../../formats/reading/problems';
import { recordedSystems } from '../../formats/replay/replay';
import { catalogueOf, checkRulesetFile, type RulesetFile, type SystemEntry } from '../../formats/ruleset/ruleset-file';
import { MODES } from '../../modes/catalogue';
import type { Mode } from '../../rulesets/mode';
import { TUNED_PREFIX } from '../../rulesets/mode-prefixes';
import { carriedBy, scriptsOf, withTuning } from '../../rulesets/resolved-ruleset';
import { systemOfEntry } from '../../rulesets/rule/define-rule';
import { catalogueWith, ownOf } from '../../rulesets/scripts/loaded';
import { SYSTEMS } from '../../rulesets/system-catalogue';
import { editionOf } from '../leaderboards/leaderboard-keys';
import { rankedByOf } from '../leaderboards/replay-leaderboard';

/** Those of the files that come with the game which this copy can play. One whose mod has been deleted goes with it. */
export function readShipped<T>(files: Record<string, unknown>, check: (data: unknown) => T): T[] {
  return Object.values(files).flatMap((file) => {
    try {
      return [check(file)];
    } catch (error) {
      if (isForAnotherCopy(error)) return [];
      throw error;
    }
  });
}

const SHIPPED_FILES = import.meta.glob('../../modes/rulesets/*.json', { eager: true, import: 'default' });

export function shippedRulesets(): RulesetFile[] {
  return readShipped(SHIPPED_FILES, checkRulesetFile);
}

/** A mode as an unnamed ruleset, to start tuning from. */
export function rulesetOf({ name: base, figure, resolved }: Mode): RulesetFile {
  const { well, systems } = resolved;
  return {
    name: '',
    description: '',
    base,
    well,
    ...(figure && { rankedBy: figure }),
    systems: shortEntries(systems),
    ...carriedBy(resolved),
  };
}

/** A list as it is stored, with only the values that differ from the defaults. */
const shortEntries = (list: readonly TunedSystem[]): SystemEntry[] =>
  recordedSystems(list.map((tuned) => ({ ...tuned, params: changedParams(tuned) })));

function changedParams({ system, params }: TunedSystem): TunedSystem['params'] {
  return Object.fromEntries(Object.entries(params).filter(([name, value]) => value !== system.params[name].default));
}

/** Values are checked when they are read, but an edit to the code may since have ruled one out. */
const usableParams = ({ name, params }: System, given: TunedSystem['params']): TunedSystem['params'] =>
  resolveParams(name, params, acceptedValues(params, given));

/** A ruleset's systems, whether they are on or off. One that this copy lacks is left out. */
export function tunedListOf(
  entries: readonly SystemEntry[],
  catalogue: ReadonlyMap<string, System> = SYSTEMS,
): TunedSystem[] {
  return entries.flatMap((entry) => {
    const system = systemOfEntry(entry, catalogue);
    return system ? { system, params: usableParams(system, entry.params), ...(entry.off && { off: true }) } : [];
  });
}

/** The mode that plays a ruleset. */
export function modeOf({
  name,
  description,
  base,
  rankedBy: chosen,
  well,
  systems: entries,
  matchSystems,
  scripts,
}: RulesetFile): Mode {
  const [catalogue, own] = [catalogueWith(scripts), ownOf(scripts)];
  const switched = entries.flatMap(({ rule }) =>
    (rule?.then ?? []).flatMap((action) => ('system' in action ? action.system : [])),
  );
  const list = tunedListOf(
    entries.filter((entry) => !entry.off || switched.includes(entry.name)),
    catalogue,
  );
  const [systems, played] = [systemsIn(list), shortEntries(list)];
  const usual = rankedByOf(played, catalogue);
  const ranking = chosen ?? usual;
  const figure = ['score', 'time', 'nothing'].includes(ranking) ? undefined : ranking;
  // A race is won only by its goal. Otherwise waiting out the clock would set a record.
  const isLimitedRace = ranking === 'time' && systems.some((system) => system.name === 'time-limit' && !system.rule);
  const match =
    matchSystems &&
    tunedListOf(
      matchSystems.filter(({ off }) => !off),
      catalogueOf(scripts, true),
    );
  const mainStat = figure === 'survival' ? 'time' : figure;
  return {
    name: TUNED_PREFIX + name,
    description,
    rankedBy: figure ? 'score' : (ranking as Mode['rankedBy']),
    figure,
    mainStat: systems.some(({ stats }) => mainStat && Object.hasOwn(stats, mainStat)) ? mainStat : undefined,
    systems,
    resolved: withTuning(
      { well, systems: list, ...(own.length > 0 && { own }), ...(match && { match }) },
      isLimitedRace ? { 'time-limit.atTheLimit': 'lost' } : {},
    ),
    handling: MODES.get(base)?.handling,
    edition: editionOf(well, played, ranking === usual ? undefined : ranking, scriptsOf({ systems: list, own })),
  };
}

/** A running game's systems with the catalogue's current code. A parameter that was at its default follows the default. */
export function reloaded(systems: readonly TunedSystem[], catalogue: ReadonlyMap<string, System>): TunedSystem[] {
  return systems.map((tuned) => {
    const system = (!tuned.system.rule && !tuned.system.script && catalogue.get(tuned.system.name)) || tuned.system;
    return { ...tuned, system, params: usableParams(system, changedParams(tuned)) };
  });
}

/** For a program's `mode`, which may also be the data of a ruleset, or the name of one that comes with the game. */
export function modeOrRuleset<T>(choice: T): T | Mode {
  if ('format' in Object(choice)) return modeOf(checkRulesetFile(choice));
  const plain = (name: string): string => name.toLowerCase().replaceAll('-', ' ');
  const file =
    typeof choice === 'string' &&
    !MODES.has(choice) &&
    shippedRulesets().find(({ name }) => plain(name) === plain(choice));
  return file ? modeOf(file) : choice;
}
