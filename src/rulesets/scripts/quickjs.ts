// QuickJS, by its C functions: a buffer can then be any part of its memory, and a call costs a third of what it does through handles.
import {
  EvalFlags,
  IntrinsicsFlags,
  type EvalDetectModule,
  type HostRefId,
  type JSValueConstPointer,
  type JSValueConstPointerPointer,
  type JSValuePointer,
  type JSVoidPointer,
  type OwnedHeapCharPointer,
} from '@jitl/quickjs-ffi-types';
import loadEngine from '@jitl/quickjs-wasmfile-release-sync/emscripten-module';
import { QuickJSFFI } from '@jitl/quickjs-wasmfile-release-sync/ffi';
import { toUint8Array } from 'js-base64';
import { HEAP_BYTES, MB } from './limits';

export type Value = JSValuePointer;

/** What a script threw, and the line if that is known. */
export class Thrown extends Error {
  line?: number;
}

/** As this build lays out its memory: its own variables, then the stack, then the heap. It takes no fewer pages. */
const [PAGES, STACK_BYTES] = [256, 5 * MB];
/** A deeper script would overflow the browser's stack before its own. */
const USED_STACK_BYTES = 96_000;
const RESERVE_BYTES = 32_768;
/** Room enough for what malloc notes beside a block. */
const MARGIN = 64;

/** The site fetches a file. The package has the bytes in its code, so that it runs wherever it is bundled to. */
async function builtInBinary(): Promise<ArrayBuffer> {
  const { default: url } = await import('@jitl/quickjs-wasmfile-release-sync/wasm?url&inline');
  return toUint8Array(url.slice(url.indexOf(',') + 1)).buffer;
}

const memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
const [bytes, words] = [new Uint8Array(memory.buffer), new Uint32Array(memory.buffer)];
const engine = await loadEngine({
  wasmMemory: memory,
  wasmBinary: import.meta.env.SSR ? await builtInBinary() : undefined,
});
const c = new QuickJSFFI(engine);

// QuickJS' own limit misses small allocations, so all but a script's share of the heap is taken, for the arena and the scratch.
const heapStart = engine._malloc(1);
const arenaStart = engine._malloc(bytes.length - HEAP_BYTES - heapStart - 2 * RESERVE_BYTES);
/** Given back when the heap is full, so that the error can still say where. */
const reserve = engine._malloc(RESERVE_BYTES);
/** Where a text or a list of arguments is written, for QuickJS to copy at once. */
const scratch = arenaStart + MB;

/** For typed arrays that both sides see. No image has it. */
export const arena = bytes.subarray(arenaStart, scratch);

const { BaseObjects, Eval, StringNormalize, RegExp: Patterns, JSON: Json, MapSet, TypedArrays } = IntrinsicsFlags;
const runtime = c.QTS_NewRuntime();
const context = c.QTS_NewContext(
  runtime,
  (BaseObjects | Eval | StringNormalize | Patterns | Json | MapSet | TypedArrays) as IntrinsicsFlags,
);
c.QTS_RuntimeSetMaxStackSize(runtime, USED_STACK_BYTES);

function write(text: string): OwnedHeapCharPointer {
  engine.stringToUTF8(text, scratch as OwnedHeapCharPointer, reserve - MARGIN - scratch);
  return scratch as OwnedHeapCharPointer;
}

export const newText = (text: string): Value => c.QTS_NewString(context, write(text));

/** With a reference too many, so that QuickJS never frees these bytes, which are not its own. */
export const newBuffer = ({ byteOffset, length }: Uint8Array): Value =>
  c.QTS_DupValuePointer(context, c.QTS_NewArrayBuffer(context, byteOffset as JSVoidPointer, length));

export function textOf(value: Value | JSValueConstPointer, read = c.QTS_GetString): string {
  const at = read(context, value);
  const text = engine.UTF8ToString(at);
  c.QTS_FreeCString(context, at);
  return text;
}

export function free(value: Value): void {
  c.QTS_FreeValuePointer(context, value);
}

function unwrap(result: Value): Value {
  const error = c.QTS_ResolveException(context, result);
  if (!error) return result;
  let thrown: unknown = textOf(error, c.QTS_Dump);
  try {
    thrown = (JSON.parse(thrown as string) as unknown) ?? textOf(error);
  } catch {
    // What JSON can't say comes as plain text.
  }
  const { message = thrown, stack } = Object(thrown) as Record<string, unknown>;
  const line = /\bscript:(\d+)/.exec(String(stack))?.[1];
  throw Object.assign(
    new Thrown(String(message).slice(0, 1000) || 'It threw an error with no text.'),
    line && { line: Number(line) },
  );
}

export function evaluate(code: string, fileName: string): Value {
  const [length, flags] = [engine.lengthBytesUTF8(code), EvalFlags.JS_EVAL_FLAG_STRICT as EvalFlags];
  return unwrap(c.QTS_Eval(context, write(code), length, fileName, 0 as EvalDetectModule, flags));
}

export function call(target: Value, ...values: Value[]): Value {
  words.set(values, scratch >> 2);
  const list = scratch as JSValueConstPointerPointer;
  return unwrap(c.QTS_Call(context, target, c.QTS_GetUndefined(), values.length, list));
}

export const fieldOf = (object: Value, key: string): Value => c.QTS_GetProp(context, object, newText(key));

const functions: ((text: string) => Value | null)[] = [];

/** It takes a text or nothing. */
export const newFunction = (answer: (text: string) => Value | null): Value =>
  c.QTS_NewFunction(context, '', 1, false, functions.push(answer) as HostRefId);

engine.callbacks = {
  callFunction: (_waiter, _context, _self, count, values, id) =>
    functions[id - 1](count > 0 ? textOf(values) : '') ?? (0 as Value),
} as typeof engine.callbacks;

let hasReserve = true;

/** `mustStop` is asked every 10,000 steps. */
export function watch(mustStop: () => boolean, onFullHeap: () => void): void {
  engine.callbacks.shouldInterrupt = () => (mustStop() ? 1 : 0);
  c.QTS_RuntimeEnableInterruptHandler(runtime);
  memory.grow = () => {
    if (hasReserve) engine._free(reserve);
    hasReserve = false;
    onFullHeap();
    throw new RangeError('The heap is full.');
  };
}

/** The parts of the memory that are in use, and where each goes. */
export interface Image {
  readonly parts: readonly (readonly [at: number, bytes: Uint8Array])[];
  readonly hasReserve: boolean;
}

function imageUpTo(end: number): Image {
  const unused = hasReserve ? RESERVE_BYTES : 0;
  const edges = [0, heapStart - STACK_BYTES, reserve - MARGIN, reserve, reserve + unused - MARGIN, end];
  return { parts: [0, 2, 4].map((at) => [edges[at], bytes.slice(edges[at], edges[at + 1])]), hasReserve };
}

/** In the middle of a call. */
export const takeWholeImage = (): Image => imageUpTo(bytes.length);

/** After `clearHeap`, so that where the used part ends can be seen. */
export function takeImage(): Image {
  let last = words.length - 1;
  while (words[last] === 0) last--;
  return imageUpTo(last * 4 + MARGIN);
}

export function clearHeap(): void {
  bytes.fill(0, reserve);
}

export function restore(image: Image): void {
  for (const [at, part] of image.parts) bytes.set(part, at);
  ({ hasReserve } = image);
}

const callGuarded = engine.cwrap('guarded', null, ['array']) as (bytes: number[]) => void;

/** If the browser's own stack overflows, QuickJS is left in the middle. Emscripten resets its stack after a call that takes an array. */
export function keepingStack<T>(work: () => T): T {
  let outcome!: { value: T } | { error: unknown };
  (engine as { _guarded?: () => void })._guarded = () => {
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
