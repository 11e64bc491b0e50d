import type { ParamValue } from './params';
import { coreResource, defineDerived } from './resource';
import type { TunedSystem } from './slot';
import type { World } from './world';

/**
 * What the game itself has changed in its list of systems: whether one runs, by its name, and a parameter, by its full
 * name. `values` is replaced and never edited, so that the schedule sees a change at a glance.
 */
export const Overrides = coreResource<{ values: Readonly<Record<string, ParamValue>> }>('Overrides', { values: {} });

/** A game's list as it was given, and those of it that run now, with the values that they have now. */
export const CurrentSystems = defineDerived('CurrentSystems', () => ({
  listed: [] as readonly TunedSystem[],
  running: [] as readonly TunedSystem[],
}));

/** It takes effect on the next tick. */
export function override(world: World, name: string, value: ParamValue): void {
  const overrides = world.get(Overrides);
  if (overrides.values[name] !== value) overrides.values = { ...overrides.values, [name]: value };
}

function valuesOf({ system: { name }, params, off }: TunedSystem): [string, ParamValue][] {
  const values = Object.entries(params).map(([key, value]): [string, ParamValue] => [`${name}.${key}`, value]);
  return [[name, !off], ...values];
}

export function withOverrides(
  listed: readonly TunedSystem[],
  values: Readonly<Record<string, ParamValue>>,
): readonly TunedSystem[] {
  if (Object.keys(values).length === 0 && !listed.some(({ off }) => off)) return listed;
  const now = (name: string, usual: ParamValue): ParamValue => (Object.hasOwn(values, name) ? values[name] : usual);
  return listed.flatMap(({ system, params, off }) => {
    const changed = Object.entries(params).map(([key, value]) => [key, now(`${system.name}.${key}`, value)] as const);
    return now(system.name, !off) ? { system, params: Object.fromEntries(changed) } : [];
  });
}

/** An edit to the list stands over what the game had done to the same thing. */
export function dropOverridesOfEdit(world: World, before: readonly TunedSystem[], after: readonly TunedSystem[]): void {
  const [was, is] = [before, after].map((list) => new Map(list.flatMap(valuesOf)));
  const overrides = world.get(Overrides);
  overrides.values = Object.fromEntries(
    Object.entries(overrides.values).filter(([name]) => was.get(name) === is.get(name)),
  );
}
