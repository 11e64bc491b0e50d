// A cheap copy of a world, for a search that tries a move and takes it back. Unlike a snapshot, it serves only the world that it is of.

import * as ecs from 'bitecs';
import { isPair, type Entity } from './component';
import { defineDerived, type Resource } from './resource';
import { overwrite } from './snapshot';
import { World } from './world';

type Plain = Record<string, unknown>;

export interface WorldCopy {
  /** The living ids, and then the free ones. */
  readonly ids: readonly Entity[];
  readonly aliveCount: number;
  readonly masks: readonly (readonly number[])[];
  /** The used part of each column, one after the other, in the order in which the world has made them. */
  readonly words: Int32Array;
  readonly resources: readonly (Plain | undefined)[];
}

const masksOf = (world: World): number[][] => (world as unknown as ecs.InternalWorld)[ecs.$internal].entityMasks;

/** A slice of each column would take several times as long as a loop over all of them does. */
const Columns = defineDerived('Columns', () => ({ ofComponents: 0, all: [] as { view: Int32Array; size: number }[] }));

/** Four entities take `size` words of one. */
function columnsOf(world: World): readonly { view: Int32Array; size: number }[] {
  const known = world.get(Columns);
  if (known.ofComponents === world.components.size) return known.all;
  known.ofComponents = world.components.size;
  return (known.all = [...world.components.values()].flatMap(({ columns }) =>
    columns.map(({ column }) => ({ view: new Int32Array(column.buffer), size: column.BYTES_PER_ELEMENT })),
  ));
}

const foursIn = (ids: readonly Entity[]): number => Math.ceil((ids.length + 1) / 4);

function cloned<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(cloned) as T;
  if (value.constructor !== Object) return structuredClone(value);
  const copy: Plain = { ...(value as Plain) };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = cloned(copy[key]);
  return copy as T;
}

/** Anything but plain objects and lists counts as changed. */
function isAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (a[at] !== b[at] && !isAlike(a[at], b[at])) return false;
    return true;
  }
  let keys = 0;
  for (const key in a) {
    const own = (a as Plain)[key];
    const other = (b as Plain)[key];
    if (own !== other && !isAlike(own, other)) return false;
    keys++;
  }
  return a.constructor === Object && keys === Object.keys(b).length;
}

const firstValues = new WeakMap<Resource, object>();

/** For a resource that was first used after a copy was made. */
function firstValueOf(resource: Resource): object {
  const value = firstValues.get(resource) ?? resource.create();
  firstValues.set(resource, value);
  return value;
}

/** What has not changed since an `earlier` copy is shared with that. */
export function copyWorld(world: World, earlier?: WorldCopy): WorldCopy {
  const { dense, aliveCount } = world.ids;
  const [columns, fours] = [columnsOf(world), foursIn(dense)];
  const words = new Int32Array(fours * columns.reduce((sum, { size }) => sum + size, 0));
  let at = 0;
  for (const { view, size } of columns) for (let word = 0; word < fours * size; word++) words[at++] = view[word];
  const resources: (Plain | undefined)[] = [];
  for (const { value, resource } of world.resources.values()) {
    const before = earlier?.resources[resources.length];
    const usual = before ?? (resource?.isState && (firstValueOf(resource) as Plain));
    resources.push(
      resource?.isState === false ? undefined : usual && isAlike(value, usual) ? usual : cloned(value as Plain),
    );
  }
  return { ids: dense.slice(), aliveCount, masks: masksOf(world).map((mask) => mask.slice()), words, resources };
}

/** It touches only what differs, and goes through bitecs, whose queries so stay right. */
export function restoreCopy(world: World, copy: WorldCopy): void {
  restoreEntities(world, copy);
  const [{ words }, fours] = [copy, foursIn(copy.ids)];
  let at = 0;
  for (const { view, size } of columnsOf(world))
    if (at < words.length) for (let word = 0; word < fours * size; word++) view[word] = words[at++];
  at = 0;
  for (const { value, resource } of world.resources.values()) {
    const saved = copy.resources[at++] ?? (resource?.isState && firstValueOf(resource));
    if (saved && !isAlike(value, saved)) overwrite(value, cloned(saved));
  }
}

function restoreEntities(world: World, { ids, aliveCount, masks }: WorldCopy): void {
  const { ids: index } = world;
  const { dense, sparse } = index;
  const wasAlive = new Uint8Array(index.maxId + 1);
  for (let at = 0; at < aliveCount; at++) wasAlive[ids[at]] = 1;
  for (let at = index.aliveCount - 1; at >= 0; at--) if (!wasAlive[dense[at]]) world.destroy(dense[at]);
  for (let at = 0; index.aliveCount < aliveCount; at++) {
    if (ecs.entityExists(world, ids[at])) continue;
    // It becomes the next id to be handed out.
    dense[dense.indexOf(ids[at], index.aliveCount)] = dense[index.aliveCount];
    dense[index.aliveCount] = ids[at];
    world.create();
  }
  // Ids that were first used after the copy come last, in the order in which they would be again.
  for (let at = 0; at < dense.length; at++) sparse[(dense[at] = at < ids.length ? ids[at] : at + 1)] = at;

  const now = masksOf(world);
  for (let generation = 0; generation < now.length; generation++) {
    const [is, was = []] = [now[generation], masks.at(generation)];
    for (let at = 0; at < aliveCount; at++) {
      const entity = ids[at];
      const changed = is[entity] ^ was[entity];
      if (changed === 0) continue;
      for (const { component, query } of world.components.values()) {
        if (
          query.generation !== generation ||
          !(changed & query.bit) ||
          (isPair(component) && component.target === '*')
        )
          continue;
        if (was[entity] & query.bit) ecs.addComponent(world, entity, component);
        else world.remove(entity, component);
      }
    }
  }
}
