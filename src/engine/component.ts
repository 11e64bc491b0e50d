import { createRelation, withStore } from 'bitecs';
import { canonicalJson } from './digest';
import { indexOfName } from './name-index';
import { ownName, plainName } from './own-name';
import { checkObject, quote } from './params';

/** The entities that a world has room for, unless it is given more. */
export const USUAL_CAPACITY = 2047;

const COLUMN_TYPES = {
  u8: Uint8Array,
  i16: Int16Array,
  i32: Int32Array,
  f64: Float64Array,
};

const TYPE_NAMES = Object.keys(COLUMN_TYPES).join(', ');

export type Entity = number;
export type FieldType = keyof typeof COLUMN_TYPES;
export type Fields = Readonly<Record<string, FieldType>>;

/** A component's name and shape. It holds no data: each world has its own {@link Store} for it. */
export interface Component<F extends Fields = Fields> {
  readonly name: string;
  readonly fields: F;
  /** @internal */
  readonly index: number;
}

/** What a relation gives for one target: a tag that says "related to that entity". */
export interface Pair extends Component {
  /** @internal */
  readonly relation: string;
  readonly target: Entity | '*';
}

/** `Leash(owner)` is on each entity that is leashed to `owner`, and `Leash('*')` on each that is leashed to any. */
export type Relation = (target: Entity | '*') => Pair;

// bitecs knows a component by its identity. So equal declarations are one object, be they from the code, from that code
// reloaded, or from a snapshot.
const components = new Map<string, Component>();
const relations = new Map<string, Relation>();

/** One typed array a field, indexed by entity. */
export type Store<F extends Fields = Fields> = {
  readonly [Field in keyof F]: InstanceType<(typeof COLUMN_TYPES)[F[Field]]>;
};

/** Declares a component: a typed array for each field (`u8`, `i16`, `i32` or `f64`). With no fields it is a tag. */
export function defineComponent<const F extends Fields>(name: string, fields?: F): Component<F> {
  const fullName = ownName('A component', name);
  if (fields !== undefined) checkObject(`${name}'s fields`, fields);
  return coreComponent(fullName, fields);
}

/** Likewise, for one of the game's own, under its bare name. */
export function coreComponent<const F extends Fields>(name: string, fields: F = {} as F): Component<F> {
  for (const [field, type] of Object.entries(fields)) {
    if (!Object.hasOwn(COLUMN_TYPES, type))
      throw new Error(`${plainName(name)}.${field} must be one of ${TYPE_NAMES}; got ${quote(type)}.`);
  }
  const key = canonicalJson([name, fields]);
  const component = components.get(key) ?? { name, fields, index: indexOfName(name) };
  components.set(key, component);
  return component as Component<F>;
}

/** Declares a way in which one entity belongs to another. It ends when either of them is destroyed. */
export function defineRelation(name: string): Relation {
  return coreRelation(ownName('A relation', name));
}

/** Likewise, for one of the game's own, under its bare name. */
export function coreRelation(name: string): Relation {
  const pairWith = (id: unknown): Pair => {
    const target = typeof id === 'number' ? id : '*';
    return { name: `${name}(${target})`, fields: {}, index: indexOfName(name), relation: name, target };
  };
  const relation = relations.get(name) ?? createRelation(withStore(pairWith));
  relations.set(name, relation);
  return relation;
}

export const isPair = (component: Component): component is Pair => 'relation' in component;

/** Each column is of whole 32-bit words, by which it is copied. */
export function createStore({ fields }: Component, capacity: number): Store {
  const length = Math.ceil((capacity + 1) / 4) * 4;
  return Object.fromEntries(Object.entries(fields).map(([field, type]) => [field, new COLUMN_TYPES[type](length)]));
}
