import * as ecs from 'bitecs';
import { Clock } from './clock';
import { createStore, type Component, type Entity, type Fields, type Store } from './component';
import { canonicalJson } from './digest';
import { MAX_ENTITIES, Members } from './members';
import { emptyByIndex } from './name-index';
import { plainName } from './own-name';
import type { External, Resource } from './resource';

/** In a query, leaves out the entities that have a component. */
export interface Exclusion {
  readonly without: Component;
}

export const without = (component: Component): Exclusion => ({ without: component });

interface ComponentSlot {
  /** The first declaration seen under this name: the object that bitecs knows. */
  readonly component: Component;
  readonly store: Store;
  readonly columns: readonly { readonly field: string; readonly column: Store[string] }[];
  /** The last declaration whose fields were found to match. */
  checked: Component;
  readonly members: Members;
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
  private readonly slots: ComponentSlot[] = [];
  private followsBitecs = false;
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
   * The entities that have all of some components, in order of id: `all(Locked, Marked)`, `all(Active, without(Marked))`.
   * The list never changes once it is returned, so a loop over it may add and remove entities.
   */
  all(component: Component, ...others: readonly (Component | Exclusion)[]): readonly Entity[] {
    const list = this.slot(component).members.list();
    return others.length === 0 ? list : this.narrowed(list, others);
  }

  has(entity: Entity, component: Component): boolean {
    return this.slot(component).members.has(entity);
  }

  /**
   * A number that changes whenever an entity gains or loses the component.
   * @internal
   */
  versionOf(component: Component): number {
    return this.slot(component).members.version;
  }

  componentsOf(entity: Entity): Component[] {
    return ecs.getEntityComponents(this, entity) as Component[];
  }

  /** Gives an entity a component. Fields that are left out are 0, because bitecs recycles ids without clearing. */
  add<F extends Fields>(entity: Entity, component: Component<F>, values?: Partial<Record<keyof F, number>>): void {
    const slot = this.slot(component);
    ecs.addComponent(this, entity, slot.component);
    slot.members.set(entity, true);
    for (const { field, column } of slot.columns) column[entity] = values?.[field] ?? 0;
  }

  remove(entity: Entity, component: Component): void {
    const slot = this.slot(component);
    ecs.removeComponent(this, entity, slot.component);
    slot.members.set(entity, false);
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
    for (const { members } of this.slots) members.set(entity, false);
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

  /**
   * From here on, `all` and `has` also notice what is done through bitecs' own functions. That takes its observers, which
   * cost a fifth of a piece, so a world does without until code from outside has been given it.
   * @internal
   */
  followBitecs(): void {
    if (!this.followsBitecs) for (const slot of this.slots) this.observe(slot);
    this.followsBitecs = true;
  }

  private narrowed(list: readonly Entity[], terms: readonly (Component | Exclusion)[]): Entity[] {
    return list.filter((entity) =>
      terms.every((term) => ('without' in term ? !this.has(entity, term.without) : this.has(entity, term))),
    );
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
      const columns = Object.entries(store).map(([field, column]) => ({ field, column }));
      slot = { component, checked: component, store, columns, members: new Members() };
      this.components.set(component.name, slot);
      this.slots.push(slot);
      if (this.followsBitecs) this.observe(slot);
    }
    if (slot.checked !== component) {
      if (canonicalJson(component.fields) !== canonicalJson(slot.component.fields)) {
        throw new Error(
          `Two components with different fields are both named ${plainName(component.name)}. If you changed its fields, restart the game.`,
        );
      }
      slot.checked = component;
    }
    return (this.componentsByIndex[component.index] = slot);
  }

  private observe({ component, members }: ComponentSlot): void {
    for (const entity of ecs.query(this, [component])) members.set(entity, true);
    ecs.observe(this, ecs.onAdd(component), (entity) => members.set(entity, true));
    ecs.observe(this, ecs.onRemove(component), (entity) => members.set(entity, false));
  }
}
