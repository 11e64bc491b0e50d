import { coreComponent, coreRelation, isPair, type Entity, type Fields } from './component';
import { canonicalJson, digest, scramble } from './digest';
import { refusal } from './params';
import type { External } from './resource';
import type { World } from './world';

/** Component name → field → value. */
type EntityRecord = Record<string, Record<string, number>>;

/** A world's whole state, as data that is JSON-safe if the state is. */
export interface Snapshot {
  readonly components: Readonly<Record<string, Fields>>;
  readonly entities: readonly EntityRecord[];
  readonly pairs: readonly (readonly [subject: Entity, relation: string, target: Entity])[];
  /** The id of each entity, and then the free ids in the order that they will be used. */
  readonly ids: readonly Entity[];
  readonly resources: Readonly<Record<string, object>>;
  /** The resources that live outside. Only a world with the same ones can take it. */
  readonly externals: readonly string[];
}

export function takeSnapshot(world: World, ofExternal = (external: External): object => external.snapshot()): Snapshot {
  const { dense: ids, aliveCount } = world.ids;
  const components: Record<string, Fields> = {};
  const pairs: Snapshot['pairs'][number][] = [];
  const entities = ids.slice(0, aliveCount).map((entity) => {
    const record: EntityRecord = {};
    for (const component of world.componentsOf(entity)) {
      if (isPair(component)) {
        pairs.push([entity, component.relation, Number(component.target)]);
      } else {
        components[component.name] = component.fields;
        record[component.name] = world.valuesOf(entity, component);
      }
    }
    return record;
  });
  return {
    components: structuredClone(components),
    entities,
    pairs,
    ids: [...ids],
    resources: changedResources(world, ofExternal),
    externals: externalsOf(world),
  };
}

function externalsOf(world: World): string[] {
  return [...world.resources].flatMap(([name, { resource }]) => (resource?.isExternal ? name : [])).sort();
}

/** Resources are made on first use. Leaving out untouched ones means that merely reading one changes no hash. */
function changedResources(world: World, ofExternal: (external: External) => object): Record<string, object> {
  const changed: Record<string, object> = {};
  for (const [name, { value, resource }] of world.resources) {
    if (resource?.isExternal) changed[name] = ofExternal(value as External);
    else if (!resource || (resource.isState && canonicalJson(value) !== canonicalJson(resource.create())))
      changed[name] = structuredClone(value);
  }
  return changed;
}

export function restoreSnapshot(world: World, snapshot: Snapshot): void {
  if (!isSnapshot(snapshot)) throw refusal('A snapshot', 'what snapshot() returned', snapshot);
  const { components, entities, pairs, ids, resources, externals } = structuredClone(snapshot);
  if (String(externals) !== String(externalsOf(world))) throw new Error('This snapshot is of another kind of game.');

  const declared = Object.fromEntries(
    Object.entries(components).map(([name, fields]) => [name, coreComponent(name, fields)]),
  );

  // This throws at a component whose fields differ, while nothing is lost yet.
  for (const component of Object.values(declared)) world.store(component);

  // With the same ids, even a system that remembers one, or picks the nth of a list, goes on as it would have.
  world.destroyAll();
  Object.assign(world.ids, { dense: ids, sparse: [], maxId: ids.length });
  for (const record of entities) {
    const entity = world.create();
    for (const [name, values] of Object.entries(record)) world.add(entity, declared[name], values);
  }
  for (const [subject, relation, target] of pairs) world.add(subject, coreRelation(relation)(target));

  for (const [name, { value, resource }] of world.resources) {
    if (!resource) world.resources.delete(name);
    else if (resource.isExternal) (value as External).restore(resources[name]);
    else if (resource.isState) overwrite(value, resources[name] ?? resource.create());
  }
  for (const [name, value] of Object.entries(resources)) {
    if (!world.resources.has(name)) world.resources.set(name, { value, resource: null });
  }
}

/** Checked before anything is torn down, so that a wrong argument loses nothing. */
function isSnapshot(data: unknown): boolean {
  const { components, entities, pairs, ids, resources } = (data ?? {}) as Partial<Snapshot>;
  if (!components || !resources || !Array.isArray(entities) || !Array.isArray(pairs) || !Array.isArray(ids))
    return false;
  return entities.every((record: object | null) => record && Object.keys(record).every((name) => name in components));
}

/** In place, because others may hold on to a resource. */
export function overwrite(target: object, source: object): void {
  if (Array.isArray(target)) target.length = 0;
  for (const key of Object.keys(target)) if (!(key in source)) Reflect.deleteProperty(target, key);
  Object.assign(target, source);
}

/** It covers what the entities hold, and not their ids or order. Only a pair is told by its ids. */
export function hashWorld(world: World): string {
  const { entities, pairs, resources } = takeSnapshot(world, (external) => [external.hash()]);
  return digest([...entities, ...pairs].map(canonicalJson).sort().join() + canonicalJson(resources));
}

/** A quick summary of each component and resource of the state, by name, to tell which of them has changed. */
export function fingerprintsOf(world: World): Map<string, string | number> {
  const prints = new Map<string, string | number>();
  for (const [name, { component, columns }] of world.components) {
    const members = world.all(component);
    let sum = 0;
    for (const entity of members) {
      sum = scramble(sum + entity);
      for (const { column } of columns) sum = scramble(sum) + column[entity];
    }
    if (members.length > 0) prints.set(name, sum);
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
