// What a script made as it loaded is put back after each call. A change to it would be lost, so it is refused.

const ADVICE = "Keep what changes in the system's state, or in a resource: undo, replays and rooms restore only those.";

/** Variables and typed arrays, which can't be frozen. */
const watched: { name: string; line: number; read: () => unknown; was: unknown }[] = [];
const declared: Parameters<typeof noteVariable>[] = [];
const isSame = Object.is;
const frozen = new WeakSet();

/** The compiler has each variable that a function refers to reported here, while the script loads. */
export function noteVariable(name: string, line: number, isConstant: boolean, read: () => unknown): void {
  declared.push([name, line, isConstant, read]);
}

function refuseChangeOf(name: string, line: number): never {
  throw Object.assign(new Error(`"${name}" has changed. ${ADVICE}`), { stack: `script:${line}` });
}

function freeze(value: unknown, name: string, line: number): void {
  if (Object(value) !== value || frozen.has(value as object) || value instanceof RegExp) return;
  frozen.add(value as object);
  if (ArrayBuffer.isView(value)) {
    const read = (): string => new Uint8Array(value.buffer).join();
    watched.push({ name, line, read, was: read() });
    return;
  }
  // A generator or an iterator keeps its place out of sight.
  if (Symbol.iterator in (value as object) && 'next' in (value as object) && !Object.hasOwn(value as object, 'next'))
    Reflect.defineProperty(value as object, 'next', { value: () => refuseChangeOf(name, line) });
  const parts: unknown[] = value instanceof Map || value instanceof Set ? [...value] : [];
  for (const { value: part } of Object.values(Object.getOwnPropertyDescriptors(Object.freeze(value)))) parts.push(part);

  // One that was given to Object.create. A class' own is reached through the class, and the language's must stay open.
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (prototype && !Object.hasOwn(prototype, 'constructor') && !(Symbol.iterator in prototype)) parts.push(prototype);
  for (const part of parts) freeze(part, name, line);
}

/** Once the script has loaded. */
export function freezeAll(exports: object): void {
  for (const [name, line, isConstant, read] of declared.splice(0)) {
    if (!isConstant) watched.push({ name, line, read, was: read() });
    freeze(read(), name, line);
  }
  freeze(exports, 'exports', 1);
  for (const shared of [globalThis, Math, JSON, Object, Array]) Object.freeze(shared);
  for (const { prototype } of [Map, Set, WeakMap, WeakSet] as unknown as { prototype: Record<string, unknown> }[]) {
    for (const key of ['set', 'add', 'delete', 'clear'].filter((each) => each in prototype)) {
      const method = prototype[key] as (...values: unknown[]) => unknown;
      prototype[key] = function (this: object, ...values: unknown[]) {
        if (frozen.has(this)) throw new TypeError(`this ${this.constructor.name} is read-only`);
        return method.apply(this, values);
      };
    }
  }
}

export function refuseChangedVariables(): void {
  for (let at = 0; at < watched.length; at++) {
    const { name, line, read, was } = watched[at];
    if (!isSame(read(), was)) refuseChangeOf(name, line);
  }
}

export function adviseOn(error: unknown): void {
  if (error instanceof TypeError && /read-only|not extensible|could not delete/.test(error.message))
    error.message += `. ${ADVICE}`;
}
