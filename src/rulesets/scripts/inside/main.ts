// The sandbox's side of the bridge. It runs in QuickJS, so it imports nothing from the game, and the game trusts none of it.
/* eslint-disable @typescript-eslint/restrict-plus-operands -- in QuickJS, + is several times as fast as a template literal */
import {
  ARRAYS,
  decode,
  encode,
  has,
  stringify,
  type Argument,
  type ArrayName,
  type Changes,
  type Mark,
  type Shared,
} from '../wire';
import { addConsole, chargeForBuiltins, removeWhatDiffers } from './builtins';
import { adviseOn, freezeAll, noteVariable, refuseChangedVariables } from './constants';
import { forgetFalling, quickExports } from './squares';

type Callable = (...values: unknown[]) => unknown;
type Fields = Record<string, unknown>;

/** What the sandbox gives this file. */
declare const outside: {
  /** Calls a function of the game's. */
  readonly ask: (text: string) => string;
  /** The typed arrays that the game has opened for this call. */
  readonly columns: () => ArrayBuffer;
  readonly maxRows: number;
  readonly mustStop: () => unknown;
};

/** The game's functions that every script has, in the order of their numbers. */
export const SERVICES = [
  ...['spend', 'log', 'import', 'status', 'setStatus', 'get', 'store', 'all', 'componentsOf', 'squares'],
  ...['create', 'destroy', 'add', 'remove', 'moveCells'],
  ...['read', 'emit', 'takeInput', 'random'],
] as const;

/** Where among the columns a field's typed array is. */
export type Place = [field: string, type: ArrayName, start: number, length: number];

/** With `changes`, the game may have changed anything. With `shared`, the value is the number of an object that has that text. */
export interface Reply {
  readonly value?: unknown;
  readonly shared?: string;
  readonly columns?: readonly Place[];
  readonly changes?: Changes;
  readonly error?: string;
}

/** A call of a function. The first of a visit has the text of the state, and the rest of the context. */
type Entrance = [timeMs: number, id: number, given: Argument[], changes: Changes, state?: string, context?: object];

// Spreading and taking lists apart is slow here, so what runs in every call does neither.
const { apply, deleteProperty } = Reflect;
const { isArray } = Array;
const { assign } = Object;
const functions: Callable[] = [];
/** By the game's numbers, and back. */
const known: object[] = [];
const numbers = new Map<object, number>();
/** The state, and then the resources. */
const shared: Shared[] = [];
let isLoading = true;

/** In place, since the script may hold on to any part. */
function follow(target: Fields, source: Fields): void {
  if (isArray(target)) target.length = source.length as number;
  for (const key in target) if (!(key in source)) deleteProperty(target, key);
  for (const key in source) {
    const own = target[key];
    const value = source[key];
    const kind = typeof own === 'object' && own?.constructor;
    if ((kind === Object || kind === Array) && value?.constructor === kind) follow(own as Fields, value as Fields);
    else target[key] = value;
  }
}

/** The game may have changed anything. */
function takeChanges(changes: Changes): void {
  answers = new Map();
  forgetFalling();
  for (let at = 0; at < changes.length; at++) {
    const each = shared[changes[at][0]];
    follow(each.value as Fields, decode((each.text = changes[at][1])) as Fields);
  }
}

/** The text of `Changes`, for the shared objects from one on. */
function giveChanges(first: number): string {
  let changes = '';
  for (let id = first; id < shared.length; id++) {
    const text = textOf(shared[id].value);
    if (text !== shared[id].text)
      changes += (changes && ',') + '[' + id + ',' + stringify((shared[id].text = text)) + ']';
  }
  return changes;
}

function know(id: number, value: object): object {
  numbers.set((known[id] = Object.freeze(value)), id);
  return value;
}

function valueOf({ $: kind, id = 0, value }: Mark): unknown {
  if (kind === 'known') return value ? know(id, value) : known[id];
  return kind === 'function' ? know(id, (...values: unknown[]) => ask(id, values)) : undefined;
}

function arraysOf(columns: readonly Place[]): Fields {
  const arrays: Fields = {};
  const buffer = outside.columns();
  for (let at = 0; at < columns.length; at++) {
    const { 0: field, 1: type, 2: start, 3: length } = columns[at];
    arrays[field] = new ARRAYS[type](buffer, start, length);
  }
  return arrays;
}

function markOf(value: object): Mark | undefined {
  const id = numbers.get(value);

  if (typeof value === 'function') return { $: 'function', id, value: functions.push(value as Callable) - 1 };
  return id === undefined ? undefined : { $: 'known', id };
}

let isOdd = false;

/** Most data needs no marks, and JSON's own way with it is several times as fast. It has been told to say when it is not so. */
function textOf(value: unknown): string {
  if (typeof value === 'string' || (typeof value === 'number' && value - value === 0)) return stringify(value);
  if (typeof value !== 'object') return encode(value);
  isOdd = false;
  const text = stringify(value);
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- toJSON sets it
  return isOdd || has(text, 'null') || has(text, '"$"') ? encode(value) : text;
}

function argumentText(value: unknown): string {
  if (typeof value === 'number' && value - value === 0) return ',[' + value + ']';
  if (value === context) return ',"context"';
  const id = numbers.get(value as object);
  if (id !== undefined) return ',' + id;
  return ',[' + (isLoading || typeof value === 'function' ? encode(value, markOf) : textOf(value)) + ']';
}

function ask(id: number, values: unknown[]): unknown {
  // JSON's own functions take microseconds to start, so the message is joined here.
  let given = '';
  let hasWorld = false;
  for (let at = 0; at < values.length; at++) {
    hasWorld ||= values[at] === world;
    given += values[at] === world ? ',"world"' : argumentText(values[at]);
  }
  // A function that is given the world may use, and change, the resources that are open. The state can wait.
  const changes = hasWorld && shared.length > 1 ? giveChanges(1) : '';
  const reply = decode(outside.ask('[' + id + ',[' + changes + ']' + given + ']'), valueOf) as Reply;
  if (reply.changes) takeChanges(reply.changes);
  if (reply.error !== undefined) throw new Error(reply.error);
  if (reply.columns) return arraysOf(reply.columns);
  return reply.shared === undefined ? reply.value : share(reply.value as number, reply.shared);
}

function share(id: number, text: string): object {
  return (shared[id] ??= { value: decode(text) as object, text }).value;
}

const service = Object.fromEntries(
  SERVICES.map((name, id) => [name, (...values: unknown[]) => ask(id, values)]),
) as Record<(typeof SERVICES)[number], Callable>;

// A call to the game costs as much as a hundred steps here, so what loops ask for is asked once.
const opened = new Map<unknown, unknown>();
let answers = new Map<unknown, unknown>();

function once<T>(memory: Map<unknown, unknown>, question: unknown, find: (question: unknown) => T): T {
  let answer = memory.get(question) as T | undefined;
  if (answer === undefined) memory.set(question, (answer = find(question)));
  return answer;
}

const listOf = (component: unknown): { list: number[]; members?: Set<unknown> } => ({
  list: service.all(component) as number[],
});

function hasComponent(entity: unknown, component: unknown): boolean {
  const found = once(answers, component, listOf);
  return (found.members ??= new Set(found.list)).has(entity);
}

let timeMs = 0;
let hasReadTime = false;

const clock = Object.freeze({
  get timeMs() {
    hasReadTime = true;
    return timeMs;
  },
  set timeMs(next) {
    if (next !== timeMs) throw new Error("world.clock.timeMs can't be changed.");
  },
  get status() {
    return once(answers, 'status', service.status);
  },
  set status(next) {
    if (next === clock.status) return;
    service.setStatus(next);
    answers.delete('status');
  },
});

/** It is made in advance, and each call adds the rest. */
const context = {
  read: service.read,
  emit: service.emit,
  takeInput: service.takeInput,
  random: service.random,
  state: {},
};

const world = Object.freeze({
  clock,
  get: (resource: unknown, player?: unknown) =>
    player === undefined ? once(opened, resource, service.get) : service.get(resource, player),
  store: (component: unknown) => once(opened, component, service.store),
  has: hasComponent,
  all: (...terms: unknown[]) =>
    terms.length === 1 ? once(answers, terms[0], listOf).list : apply(service.all, undefined, terms),
  componentsOf: service.componentsOf,
  create: service.create,
  destroy: service.destroy,
  add: service.add,
  remove: service.remove,
});

const TICKS_A_LOOK = 32;
let ticks = 0;

function tick(): void {
  if (++ticks % TICKS_A_LOOK === 0 && outside.mustStop()) throw new Error('It must stop.');
}

/** Runs a compiled script, and gives its exports. */
export function load(names: string, body: Callable): string {
  const imports = service.import(...names.split(' '), 'Active', 'Locked', 'Position', 'moveCell') as Record<
    string,
    unknown
  >;
  const cellfall = Object.freeze({
    ...imports,
    ...quickExports({ world, service, maxRows: outside.maxRows }, imports),
    __esModule: true,
  });
  const exports = {};
  const note = (name: string, line: number, isConstant: boolean, read: () => unknown): void => {
    if (isLoading) noteVariable(name, line, isConstant, read);
  };
  body(exports, () => cellfall, note, tick);
  // A script may export other things too, such as a pattern, which the game has no use for.
  const isData = (value: unknown): boolean =>
    typeof value !== 'object' || [Object, Array].includes(value?.constructor as never);
  const text = encode(Object.fromEntries(Object.entries(exports).filter(([, value]) => isData(value))), markOf);
  freezeAll(exports);
  isLoading = false;
  return text;
}

/** Calls one of the script's functions. */
export function enter(text: string): string {
  try {
    const { 0: nowMs, 1: id, 2: given, 3: changes, 4: state, 5: more } = decode(text, valueOf) as Entrance;
    if (state) {
      timeMs = nowMs;
      assign(context, more).state = share(0, state);
    } else takeChanges(changes);
    const values: unknown[] = given;
    for (let at = 0; at < given.length; at++) {
      const each = given[at];
      values[at] = each === 'world' ? world : each === 'context' ? context : (each as unknown[])[0];
    }

    const value: unknown = apply(functions[id], undefined, values);
    refuseChangedVariables();
    return '[[' + giveChanges(0) + '],' + hasReadTime + (value === undefined ? ']' : ',' + textOf(value) + ']');
  } catch (error) {
    adviseOn(error);
    throw error;
  }
}

/** Only the sandbox calls it: the game imports this file for its types and numbers. */
export function setUp(): void {
  SERVICES.forEach((name, id) => name in context && numbers.set(service[name], id));
  addConsole(service.log);
  Object.assign(globalThis, { structuredClone: (value: unknown) => decode(encode(value)) });
  let unpaid = 0;
  chargeForBuiltins((steps) => {
    if ((unpaid += steps) < 10_000) return;
    const owed = unpaid;
    unpaid = 0;
    service.spend(owed);
  }, tick);
  const kinds = [Function, Map, Set, Object.getPrototypeOf(Uint8Array) as typeof Map];
  for (const { prototype } of kinds)
    Object.defineProperty(prototype, 'toJSON', {
      value(this: object) {
        isOdd = true;
        return this;
      },
    });
  removeWhatDiffers();
}
