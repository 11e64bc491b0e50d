// One QuickJS runs every script. Before each call, its memory is put back to how it was when that script had loaded. So a call
// depends on nothing but what it is given: no script or game leaves anything behind, and a limit is met at the same step everywhere.
import variant from '@jitl/quickjs-wasmfile-release-sync';

import { toUint8Array } from 'js-base64';
import {
  DefaultIntrinsics,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import { MAX_ROWS } from '../../geometry/grid';
import { toPlainScript } from './compile';
import { HEAP_BYTES, MB } from './limits';

const INSIDE = import.meta.glob<string>(['./wire.ts', './inside/*.ts'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** As this build of QuickJS lays out its memory: its own variables, then the stack, then the heap. It takes no fewer pages. */
const [PAGES, STACK_BYTES] = [256, 5 * MB];
/** A deeper script would overflow the browser's stack before its own. */
const USED_STACK_BYTES = 96_000;
const ARENA_BYTES = MB;
const ARENA_MARK = 0x7ce11fa1;
const STEPS_A_POLL = 10_000;

/** Whoever has entered the sandbox. */
export interface Visitor {
  readonly answer: (text: string) => string;
  /** Returns whether it must stop. */
  readonly spend: (steps: number) => boolean;
  readonly runOutOfMemory: () => void;
}

/** The parts of the memory that are in use, and where each goes. */
export type Image = readonly (readonly [at: number, bytes: Uint8Array])[];

/** What a script threw, and the line if that is known. */
export class Thrown extends Error {
  line?: number;
}

interface Heap {
  readonly _malloc: (bytes: number) => number;
  readonly _free: (at: number) => void;
  readonly cwrap: (name: string, result: null, types: string[]) => (bytes: number[]) => void;
  _guarded?: () => void;
}

/** The site fetches a file. The package has the bytes in its code, so that it runs wherever it is bundled to. */
async function builtInBinary(): Promise<ArrayBuffer> {
  const { default: url } = await import('@jitl/quickjs-wasmfile-release-sync/wasm?url&inline');
  return toUint8Array(url.slice(url.indexOf(',') + 1)).buffer;
}

let visitor: Visitor | null = null;
let heap!: Heap;

const memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
const bytes = new Uint8Array(memory.buffer);
const words = new Uint32Array(memory.buffer);
const quickJs = await newQuickJSWASMModuleFromVariant(
  newVariant(variant, {
    wasmMemory: memory,
    wasmBinary: import.meta.env.SSR ? await builtInBinary() : undefined,
    emscriptenModule: {
      onRuntimeInitialized(this: Heap) {
        // eslint-disable-next-line @typescript-eslint/no-this-alias -- Emscripten hands its module over in no other way
        heap = this;
      },
    } as object,
  }),
);

// QuickJS' own limit misses small allocations, so all but a script's share of the heap is taken.
const heapStart = heap._malloc(1);
const ownStart = bytes.length - HEAP_BYTES - ARENA_BYTES;
heap._malloc(ownStart - heapStart - 65_536);
/** Given back when the heap is full, so that the error can still say where. */
const reserve = heap._malloc(32_768);
const liveStart = reserve - 64;
let hasReserve = true;
memory.grow = () => {
  if (hasReserve) heap._free(reserve);
  hasReserve = false;
  visitor?.runOutOfMemory();
  throw new RangeError('The heap is full.');
};

const context = quickJs.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false, Proxy: false, Promise: false } });
context.runtime.setMaxStackSize(USED_STACK_BYTES);

const given = context.newObject();
context.setProp(given, 'arena', context.newArrayBuffer(new Uint32Array(ARENA_BYTES / 4).fill(ARENA_MARK).buffer));
context.setProp(
  given,
  'mayGoOn',
  context.newFunction('mayGoOn', () => (visitor?.spend(0) ? context.false : context.true)),
);
context.setProp(given, 'maxRows', context.newNumber(MAX_ROWS));
context.setProp(
  given,
  'ask',
  context.newFunction('ask', (text) => context.newString(visitor?.answer(context.getString(text)) ?? '')),
);

const arenaStart = words.indexOf(ARENA_MARK, liveStart >> 2) * 4;
/** Both sides see these bytes. */
export const arena = bytes.subarray(arenaStart, arenaStart + ARENA_BYTES);

function unwrap(result: ReturnType<typeof context.evalCode>): QuickJSHandle {
  if (!result.error) return result.value;
  const thrown: unknown = context.dump(result.error);
  const { message = thrown, stack } = Object(thrown) as Record<string, unknown>;
  const line = /\bscript:(\d+)/.exec(String(stack))?.[1];
  throw Object.assign(new Thrown(String(message).slice(0, 1000)), line && { line: Number(line) });
}

const call = (target: QuickJSHandle, ...values: QuickJSHandle[]): QuickJSHandle =>
  unwrap(context.callFunction(target, context.undefined, values));

const modules = Object.entries(INSIDE).map(
  ([path, source]) => `${/(\w+)\.ts$/.exec(path)?.[1] ?? ''}(exports) {${toPlainScript(source)}\n}`,
);
const main = call(
  unwrap(
    context.evalCode(
      `(outside) => {
        const [bodies, loaded] = [{${modules.join()}}, {}];
        const require = (path, name = path.split('/').pop()) => loaded[name] ?? (bodies[name]((loaded[name] = {})), loaded[name]);
        require('main').setUp();
        return loaded.main;
      }`,
      'inside',
      { type: 'global', strict: true, strip: true },
    ),
  ),
  given,
);
const [loadHandle, enterHandle] = ['load', 'enter'].map((name) => context.getProp(main, name));

function imageUpTo(end: number): Image {
  const parts = [0, heapStart - STACK_BYTES, liveStart, arenaStart, arenaStart + ARENA_BYTES, end];
  return [0, 2, 4].map((at) => [parts[at], bytes.slice(parts[at], parts[at + 1])]);
}

function takeImage(): Image {
  let last = words.length - 1;
  while (words[last] === 0) last--;
  return imageUpTo(last * 4 + 64);
}

context.runtime.setInterruptHandler(() => visitor?.spend(STEPS_A_POLL) ?? true);
const blank = takeImage();

const callGuarded = heap.cwrap('guarded', null, ['array']);

/** If the browser's own stack overflows, QuickJS is left in the middle. Emscripten resets its stack after a call that takes an array. */
function keepingStack<T>(work: () => T): T {
  let outcome!: { value: T } | { error: unknown };
  heap._guarded = () => {
    try {
      outcome = { value: work() };
    } catch (error) {
      outcome = { error };
    }
  };
  callGuarded([]);
  if ('error' in outcome) throw outcome.error;
  return outcome.value;
}

/** One script's function may lead to another's, as when it turns a piece. The first then finds its memory as it left it. */
export function visit<T>(image: Image | null, guest: Visitor, work: () => T): T {
  const [outer, hadReserve, outerImage] = [visitor, hasReserve, visitor && imageUpTo(bytes.length)];
  if (!image) bytes.fill(0, arenaStart + ARENA_BYTES);
  for (const [at, part] of image ?? blank) bytes.set(part, at);
  [visitor, hasReserve] = [guest, true];
  try {
    return keepingStack(work);
  } finally {
    for (const [at, part] of outerImage ?? []) bytes.set(part, at);
    [visitor, hasReserve] = [outer, hadReserve];
  }
}

/** In a visit with no image: runs a compiled script, and gives its exports. */
export function runBody(code: string, imports: readonly string[]): [exports: string, image: Image] {
  const options = { type: 'global', strict: true } as const;
  const body = unwrap(context.evalCode(`(function (exports, require, __note, __tick) {${code}\n})`, 'script', options));
  const exports = call(loadHandle, context.newString(imports.join(' ')), body);
  const text = exports.consume((handle) => context.getString(handle));
  // Runs up to a poll, so that each call has all of its steps before the first.
  const loader = visitor;
  visitor = null;
  context.evalCode('for (;;);');
  visitor = loader;
  return [text, takeImage()];
}

/** In a visit: calls a function of the script. */
export function enter(message: string): string {
  const result = context.newString(message).consume((text) => call(enterHandle, text));
  return result.consume((text) => context.getString(text));
}
