import * as ecs from 'bitecs';
import type { Component, Entity } from './component';

const NONE: readonly Entity[] = [];

/**
 * Who has one component, read from bitecs' own masks. bitecs' `query` would not do: it allocates at each call, its order
 * changes with unrelated calls, and it makes a loop over an earlier answer skip entities.
 */
export class Query {
  private readonly world: ecs.World;
  private readonly component: Component;
  /** By entity, a bit for each component that it has. */
  private readonly masks: readonly number[];
  /** Which of bitecs' masks has its bit. */
  readonly generation: number;
  readonly bit: number;
  private changes = 0;
  private listed: readonly Entity[] | null = null;
  /** bitecs tells of a destroyed entity before it clears the mask, and another observer may ask in between. */
  private leaving: Entity = 0;

  constructor(world: ecs.World, component: Component) {
    const { componentMap, entityMasks } = (world as ecs.InternalWorld)[ecs.$internal];
    const { generationId, bitflag } = componentMap.get(component) ?? ecs.registerComponent(world, component);
    this.world = world;
    this.component = component;
    this.masks = entityMasks[generationId];
    this.generation = generationId;
    this.bit = bitflag;
  }

  has(entity: Entity): boolean {
    return (this.masks[entity] & this.bit) !== 0;
  }

  /** In order of id. It is the same list until it is out of date. */
  list(): readonly Entity[] {
    return (this.listed ??= this.find());
  }

  /** Those of a list that have it, or that don't. With all or none of them no list is made, so an idle tick allocates nothing. */
  among(list: readonly Entity[], having: boolean): readonly Entity[] {
    let count = 0;
    for (let index = 0; index < list.length; index++) if (this.has(list[index]) === having) count++;
    if (count === list.length) return list;
    if (count === 0) return NONE;
    const found: Entity[] = [];
    for (const entity of list) if (this.has(entity) === having) found.push(entity);
    return found;
  }

  /** Goes up whenever an entity gains or loses the component. */
  version(): number {
    if (this.changes === 0) this.observe();
    return this.changes;
  }

  /** Not before it is needed, since it slows the adding and removing of the component. */
  private observe(): void {
    ecs.observe(this.world, ecs.onAdd(this.component), (entity) => this.change(entity, 0));
    ecs.observe(this.world, ecs.onRemove(this.component), (entity) => this.change(0, entity));
    this.changes++;
  }

  private change(coming: Entity, leaving: Entity): void {
    const { listed } = this;
    this.changes++;
    this.leaving = leaving;
    // A piece comes and goes alone, and then no search is needed.
    if (coming) this.listed = listed?.length === 0 ? [coming] : null;
    else this.listed = listed?.length === 1 && listed[0] === leaving ? NONE : null;
  }

  private find(): readonly Entity[] {
    this.version();
    const { masks, bit, leaving } = this;
    const found: Entity[] = [];
    for (let entity = 1; entity < masks.length; entity++)
      if (masks[entity] & bit && entity !== leaving) found.push(entity);
    return found;
  }
}
