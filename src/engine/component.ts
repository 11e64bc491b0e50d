import { indexOfName } from './name-index';
import { ownName, plainName } from './own-name';
import { checkObject, quote } from './params';

const COLUMN_TYPES = {
  u8: Uint8Array,
  i16: Int16Array,
  i32: Int32Array,
  f64: Float64Array,
};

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
    if (!Object.hasOwn(COLUMN_TYPES, type)) {
      throw new Error(
        `${plainName(name)}.${field} must be one of ${Object.keys(COLUMN_TYPES).join(', ')}; got ${quote(type)}.`,
      );
    }
  }
  return { name, fields, index: indexOfName(name) };
}

export function createStore({ fields }: Component, capacity: number): Store {
  return Object.fromEntries(Object.entries(fields).map(([field, type]) => [field, new COLUMN_TYPES[type](capacity)]));
}
