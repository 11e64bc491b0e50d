import { scramble } from './digest';
import type { World } from './world';

/** A quick summary of each component and resource of the state, by name, to tell which of them has changed. */
export function fingerprintsOf(world: World): Map<string, string | number> {
  const prints = new Map<string, string | number>();
  for (const [name, { members, columns }] of world.components) {
    let sum = members.version;
    for (const { column } of columns)
      for (const entity of members.list()) sum = scramble(sum + entity) + column[entity];
    if (members.version > 0) prints.set(name, sum);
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
  return [...fingerprintsOf(world)].find(([name, print]) => print !== wasAs(name))?.[0];
}
