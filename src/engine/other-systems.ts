// What one system may read and change of the others in its list, by their names.
import { CurrentSystems, override, Overrides } from './overrides';
import { accepts, isWhole, type Param, type ParamValue } from './params';
import { askSystem } from './presentation/readings';
import type { StatDeclaration } from './presentation/stats';
import { inEnglish } from './presentation/words';
import type { TunedSystem } from './slot';
import { World } from './world';

/** By its full name, as `lock.lockDelayMs`. */
export function findParam(
  list: readonly TunedSystem[],
  fullName: string,
): { declared: Param; value: ParamValue } | null {
  const [systemName, name] = fullName.split('.');
  const tuned = list.find(({ system }) => system.name === systemName && Object.hasOwn(system.params, name));
  return tuned ? { declared: tuned.system.params[name], value: tuned.params[name] } : null;
}

/** A parameter's value, with any change that has been made to it. Null if the list has none of that name. */
export function paramOf(world: World, fullName: string): ParamValue | null {
  const found = findParam(world.get(CurrentSystems).listed, fullName);
  return found && (world.get(Overrides).values[fullName] ?? found.value);
}

/** From the next tick on. A number is brought into the parameter's range, and any other value that it does not take is ignored. */
export function tuneSystem(world: World, fullName: string, value: ParamValue): void {
  const declared = findParam(world.get(CurrentSystems).listed, fullName)?.declared;
  const fitted =
    declared && 'min' in declared && typeof value === 'number'
      ? Math.min(Math.max(isWhole(declared) ? Math.round(value) : value, declared.min), declared.max)
      : value;
  if (declared && accepts(declared, fitted)) override(world, fullName, fitted);
}

/** From the next tick on. */
export function switchSystem(world: World, name: string, isOn: boolean): void {
  override(world, name, isOn);
}

/** The stat that a name means. A frame system's depend on the display, so no rule may look at them. */
export function findStat(
  list: readonly TunedSystem[],
  name: string,
): { tuned: TunedSystem; stat: StatDeclaration } | null {
  const [statName, systemName] = name.split('.').reverse() as [string, string?];
  const tuned = list.findLast(
    ({ system }) =>
      (systemName ?? system.name) === system.name &&
      system.phase === 'tick' &&
      !system.rule &&
      Object.hasOwn(system.stats, statName),
  );
  return tuned ? { tuned, stat: tuned.system.stats[statName] } : null;
}

/** A stat's value, by its name or in full as `master-grade.grade`. Null while there is none. */
export function statOf(world: World, name: string): number | string | null {
  const found = findStat(world.get(CurrentSystems).running, name);
  const value = found && askSystem(world, found.tuned, (context) => found.stat.value(world, context));
  return value === null || typeof value === 'number' ? value : inEnglish(value);
}
