import * as ecs from 'bitecs';
import { Clock } from './clock';
import { createStore, type Component, type Entity, type Fields, type Store } from './component';
import { canonicalJson } from './digest';
import { insertInOrder, removeAt } from './list';
import { emptyByIndex } from './name-index';
import type { External, Resource } from './resource';

export const MAX_ENTITIES = 2047;

interface ComponentSlot {
  /** The first declaration seen under this name: the object that bitecs knows. */
  readonly component: Component;
  readonly store: Store;
  readonly columns: readonly { readonly field: string; readonly column: Store[string] }[];
  /** Where bitecs notes which entities have it. Its own `hasComponent` looks this up at every call. */
  readonly masks: readonly number[];
  readonly bit: number;
  /** The last declaration whose fields were found to match. */
  checked: Component;
  /** The entities that have it, in order of id. Null until someone asks. */
  live: Entity[] | null;
  /** A copy of `live`, or null once that has changed. */
  members: readonly Entity[] | null;
}

interface ResourceSlot {
  readonly value: object;
  /** Null for data that a snapshot brought and nothing has asked for yet. */
  resource: Resource | null;
}

/**
 * A bitecs world with its own component stores and resources. Both are made on first use and held by name,
 * so a system can bring new ones and find them again after its code is reloaded.
 */
export class World {
  /** @internal */
  readonly components = new Map<string, ComponentSlot>();
  /** @internal */
  readonly resources = new Map<string, ResourceSlot>();
  /** @internal */
  readonly ids = ecs.createEntityIndex();
  private readonly componentsByIndex: (ComponentSlot | null)[] = emptyByIndex();
  private readonly resourcesByIndex: (ResourceSlot | null)[] = emptyByIndex();
  readonly clock: Clock = this.get(Clock);

  /** The components given here can be passed to bitecs' own functions, whatever is restored later. */
  constructor(components: readonly Component[] = []) {
    ecs.createWorld(this, this.ids);
    for (const component of components) this.slot(component);
  }

  /** This world's value of a resource. It stays the same object for the world's life. */
  get<T extends object>(resource: Resource<T>): T {
    const slot = this.resourcesByIndex[resource.index];
    return (slot?.resource === resource ? slot : this.findResource(resource)).value as T;
  }

  /** This world's typed arrays for a component. */
  store<F extends Fields>(component: Component<F>): Store<F> {
    return this.slot(component).store as Store<F>;
  }

  /**
   * The entities that have a component, in order of id. The list never changes once it is returned, so a
   * loop over it may add and remove entities. The same list comes back until its members change.
   */
  all(component: Component): readonly Entity[] {
    const slot = this.slot(component);
    if (slot.members) return slot.members;
    slot.live ??= this.watch(slot);

    return (slot.members = slot.live.slice());
  }

  has(entity: Entity, component: Component): boolean {
    const { masks, bit } = this.slot(component);
    return (masks[entity] & bit) !== 0;
  }

  componentsOf(entity: Entity): Component[] {
    return ecs.getEntityComponents(this, entity) as Component[];
  }

  /** Gives an entity a component. Fields that are left out are 0, because bitecs recycles ids without clearing. */
  add<F extends Fields>(entity: Entity, component: Component<F>, values?: Partial<Record<keyof F, number>>): void {
    const slot = this.slot(component);
    ecs.addComponent(this, entity, slot.component);
    for (const { field, column } of slot.columns) column[entity] = values?.[field] ?? 0;
  }

  remove(entity: Entity, component: Component): void {
    ecs.removeComponent(this, entity, this.slot(component).component);
  }

  create(): Entity {
    const entity = ecs.addEntity(this);
    if (entity <= MAX_ENTITIES) return entity;
    // A write past the end of a typed array would vanish silently.
    ecs.removeEntity(this, entity);
    throw new Error(`A world holds at most ${MAX_ENTITIES} entities.`);
  }

  destroy(entity: Entity): void {
    ecs.removeEntity(this, entity);
  }

  destroyAll(): void {
    for (const entity of ecs.getAllEntities(this)) this.destroy(entity);
  }

  /** Frees the entities, and what lives outside. */
  dispose(): void {
    this.destroyAll();
    for (const [name, { value, resource }] of this.resources) {
      if (!resource?.isExternal) continue;
      (value as External).dispose();
      this.resources.delete(name);
    }
    this.resourcesByIndex.fill(null);
  }

  private findResource(resource: Resource): ResourceSlot {
    const slot = this.resources.get(resource.name) ?? { value: resource.create(), resource };
    slot.resource = resource;
    this.resources.set(resource.name, slot);
    return (this.resourcesByIndex[resource.index] = slot);
  }

  private slot(component: Component): ComponentSlot {
    const slot = this.componentsByIndex[component.index];
    return slot?.checked === component ? slot : this.findComponent(component);
  }

  private findComponent(component: Component): ComponentSlot {
    let slot = this.components.get(component.name);
    if (!slot) {
      const store = createStore(component, MAX_ENTITIES + 1);
      const { componentMap, entityMasks } = (this as ecs.World as ecs.InternalWorld)[ecs.$internal];
      const { generationId, bitflag } = componentMap.get(component) ?? ecs.registerComponent(this, component);
      slot = {
        component,
        masks: entityMasks[generationId],
        bit: bitflag,
        checked: component,
        store,
        columns: Object.entries(store).map(([field, column]) => ({ field, column })),
        live: null,
        members: null,
      };
      this.components.set(component.name, slot);
    }
    if (slot.checked !== component) {
      if (canonicalJson(component.fields) !== canonicalJson(slot.component.fields)) {
        throw new Error(
          `Two components with different fields are both named ${component.name}. If you changed its fields, restart the game.`,
        );
      }
      slot.checked = component;
    }
    return (this.componentsByIndex[component.index] = slot);
  }

  /** The order of a bitecs query depends on when it was last asked, which a frame or a restore would change. */
  private watch(slot: ComponentSlot): Entity[] {
    const live = [...ecs.query(this, [slot.component])].sort((a, b) => a - b);
    ecs.observe(this, ecs.onAdd(slot.component), (entity) => {
      insertInOrder(live, entity);
      slot.members = null;
    });
    ecs.observe(this, ecs.onRemove(slot.component), (entity) => {
      removeAt(live, live.indexOf(entity));
      slot.members = null;
    });
    return live;
  }
}
