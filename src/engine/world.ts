import * as ecs from 'bitecs';
import { createStore, isPair, USUAL_CAPACITY, type Component, type Entity, type Fields, type Store } from './component';
import { emptyByIndex, PLACES } from './name-index';
import { plainName } from './own-name';
import { checkParam } from './params';
import { Query } from './query';
import { coreResource, type External, type Resource } from './resource';

export type Status = 'playing' | 'won' | 'lost';

export interface Clock {
  /** The tick that is running, or that ran last. A tick is one millisecond. */
  timeMs: number;
  /** A system ends the game by setting this. That tick is the last, and its first verdict stands. */
  status: Status;
}

export const Clock = coreResource<Clock>('Clock', { timeMs: 0, status: 'playing' });

/** In a query, leaves out the entities that have a component. */
export interface Exclusion {
  readonly without: Component;
}

type Term = Component | Exclusion;

export const without = (component: Component): Exclusion => ({ without: component });

/** The name of one player's resource, random stream or action, as `left@1`. The first player's has no number. */
export const nameFor = (name: string, player: number): string => (player === 0 ? name : `${name}@${player}`);

interface ComponentSlot {
  readonly component: Component;
  readonly store: Store;
  readonly columns: readonly { readonly field: string; readonly column: Store[string] }[];
  readonly query: Query;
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
  /** @internal */
  readonly capacity: number;
  /** How many people play in it. */
  readonly playerCount: number;
  /**
   * Whose system is running, from 0. It is 0 at all other times.
   * @internal
   */
  player = 0;
  /** For each entity, the pairs that have it as their target. */
  private readonly pairsTo = new Map<Entity | '*', Component[]>();
  private readonly componentsByIndex: (ComponentSlot | null)[] = emptyByIndex();
  private readonly resourcesByIndex: (ResourceSlot | null)[] = emptyByIndex();
  readonly clock: Clock = this.get(Clock);

  /** Each field of each component takes room for `capacity` entities. */
  constructor(capacity = USUAL_CAPACITY, playerCount = 1) {
    this.capacity = capacity;
    this.playerCount = playerCount;
    ecs.createWorld(this, this.ids);
  }

  /**
   * This world's value of a resource. It stays the same object for the world's life. Of one that each player has, a system gets
   * that of the player whom it runs for, unless it names another.
   */
  get<T extends object>(resource: Resource<T>, player = this.player): T {
    const slot = this.resourcesByIndex[player * PLACES + resource.index];
    return (slot?.resource === resource ? slot : this.findResource(resource, player)).value as T;
  }

  /**
   * Does something for each player in turn, as that player's system would.
   * @internal
   */
  eachPlayer<T>(work: (player: number) => T): T[] {
    return Array.from({ length: this.playerCount }, (_, player) => this.asPlayer(player, () => work(player)));
  }

  /**
   * Likewise for one of them.
   * @internal
   */
  asPlayer<T>(player: number, work: () => T): T {
    const before = this.player;
    try {
      this.player = player;
      return work();
    } finally {
      this.player = before;
    }
  }

  /** @internal */
  checkPlayer(player: unknown): number {
    return player === 0
      ? 0
      : Number(checkParam('The player', { default: 0, min: 0, max: this.playerCount - 1 }, player));
  }

  /** This world's typed arrays for a component. */
  store<F extends Fields>(component: Component<F>): Store<F> {
    return this.slot(component).store as Store<F>;
  }

  /**
   * The entities that have all of some components, in order of id: `all(Locked, Marked)`, `all(Active, without(Marked))`.
   * The list never changes once it is returned, so a loop over it may add and remove entities.
   */
  all(component: Component, ...others: readonly Term[]): readonly Entity[];
  // The first terms have names, because a list of the rest would be allocated at each call.
  all(component: Component, second?: Term, third?: Term, ...rest: readonly Term[]): readonly Entity[] {
    let list = this.slot(component).query.list();
    if (second) list = this.narrowed(list, second);
    if (third) list = this.narrowed(list, third);
    if (rest.length > 0) for (const term of rest) list = this.narrowed(list, term);
    return list;
  }

  has(entity: Entity, component: Component): boolean {
    return this.slot(component).query.has(entity);
  }

  /**
   * A number that changes whenever an entity gains or loses the component.
   * @internal
   */
  versionOf(component: Component): number {
    return this.slot(component).query.version();
  }

  /** Its components and its pairs, without what bitecs adds to keep track of those. */
  componentsOf(entity: Entity): Component[] {
    const held = ecs.getEntityComponents(this, entity) as Component[];
    return held.filter((component) => 'fields' in component && !(isPair(component) && component.target === '*'));
  }

  /** @internal */
  valuesOf(entity: Entity, component: Component): Record<string, number> {
    const values: Record<string, number> = {};
    for (const { field, column } of this.slot(component).columns) values[field] = column[entity];
    return values;
  }

  /** Gives an entity a component. Fields that are left out are 0, because bitecs recycles ids without clearing. */
  add<F extends Fields>(entity: Entity, component: Component<F>, values?: Partial<Record<keyof F, number>>): void {
    const { columns } = this.slot(component);
    // bitecs would throw only when it had added half of the pair.
    if (isPair(component) && !ecs.entityExists(this, Number(component.target)))
      throw new Error(`The target of ${plainName(component.name)} must be an entity that exists.`);
    ecs.addComponent(this, entity, component);
    for (let at = 0; at < columns.length; at++) columns[at].column[entity] = values?.[columns[at].field] ?? 0;
  }

  remove(entity: Entity, component: Component): void {
    ecs.removeComponent(this, entity, component);
  }

  create(): Entity {
    const entity = ecs.addEntity(this);
    if (entity <= this.capacity) return entity;
    // A write past the end of a typed array would vanish silently.
    ecs.removeEntity(this, entity);
    throw new Error(`A world holds at most ${this.capacity} entities.`);
  }

  destroy(entity: Entity): void {
    // bitecs misses a pair once another between the same two has been removed, and the id's next owner would inherit it.
    this.pairsTo.get(entity)?.forEach((pair) => this.all(pair).forEach((subject) => this.remove(subject, pair)));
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

  private narrowed(list: readonly Entity[], term: Term): readonly Entity[] {
    return 'without' in term
      ? this.slot(term.without).query.among(list, false)
      : this.slot(term).query.among(list, true);
  }

  private findResource(resource: Resource, player: number): ResourceSlot {
    this.checkPlayer(player);
    const name = resource.perPlayer ? nameFor(resource.name, player) : resource.name;
    const slot = this.resources.get(name) ?? { value: resource.create(), resource };
    slot.resource = resource;
    this.resources.set(name, slot);
    return (this.resourcesByIndex[player * PLACES + resource.index] = slot);
  }

  private slot(component: Component): ComponentSlot {
    const slot = this.componentsByIndex[component.index];
    return slot?.component === component ? slot : this.findComponent(component);
  }

  private findComponent(component: Component): ComponentSlot {
    let slot = this.components.get(component.name);
    if (!slot) {
      const store = createStore(component, this.capacity);
      const columns = Object.entries(store).map(([field, column]) => ({ field, column }));
      this.components.set(component.name, (slot = { component, store, columns, query: new Query(this, component) }));
      if (isPair(component))
        this.pairsTo.set(component.target, [...(this.pairsTo.get(component.target) ?? []), component]);
    }
    if (slot.component !== component) {
      throw new Error(
        `Two components with different fields are both named ${plainName(component.name)}. If you changed its fields, restart the game.`,
      );
    }
    return (this.componentsByIndex[component.index] = slot);
  }
}
