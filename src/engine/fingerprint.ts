import { scramble } from './digest';
import type { World } from './world';

/** A quick summary of each component and resource of the state, by name, to tell which of them has changed. */
export function fingerprintsOf(world: World): Map<string, string | number> {
  const prints = new Map<string, string | number>();
  for (const entity of world.ids.dense.slice(0, world.ids.aliveCount)) {
    for (const component of world.componentsOf(entity)) {
      let sum = scramble(Number(prints.get(component.name) ?? 0) + entity);
      for (const column of Object.values(world.store(component))) sum = scramble(sum) + column[entity];
      prints.set(component.name, sum);
    }
  }
  for (const [name, { value, resource }] of world.resources) {
    if (resource?.isState && !resource.isExternal) prints.set(name, JSON.stringify(value));
  }
  return prints;
}

/** The name of something in the state that is not as it was. A resource that was only made, by reading it, is no change. */
export function changedSince(before: ReturnType<typeof fingerprintsOf>, world: World): string | undefined {
  const wasAs = (name: string): unknown =>
    before.get(name) ?? JSON.stringify(world.resources.get(name)?.resource?.create());
  const after = fingerprintsOf(world);
  return [...after.keys(), ...before.keys()].find((name) => after.get(name) !== wasAs(name));
}
