// One QuickJS runs every script. Before each call, its memory is put back to how it was when that script had loaded. So a call
// depends on nothing but what it is given: no script or game leaves anything behind, and a limit is met at the same step everywhere.
import { MAX_ROWS } from '../../geometry/grid';
import { toPlainScript } from './compile';
import * as quickJs from './quickjs';

const INSIDE = import.meta.glob<string>(['./wire.ts', './inside/*.ts'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

const STEPS_A_POLL = 10_000;

/** Whoever has entered the sandbox. */
export interface Visitor {
  readonly answer: (text: string) => string;
  /** The part of the arena that it has filled. The rest has what other games left there. */
  readonly columns: () => Uint8Array;
  /** Returns whether it must stop. */
  readonly spend: (steps: number) => boolean;
  readonly runOutOfMemory: () => void;
}

let visitor: Visitor | null = null;

const modules = Object.entries(INSIDE).map(
  ([path, source]) => `${/(\w+)\.ts$/.exec(path)?.[1] ?? ''}(exports) {${toPlainScript(source)}\n}`,
);
const main = quickJs.call(
  quickJs.evaluate(
    `(ask, columns, mustStop) => {
      const outside = { ask, columns, mustStop, maxRows: ${MAX_ROWS} };
      const [bodies, loaded] = [{${modules.join()}}, {}];
      const require = (path, name = path.split('/').pop()) => loaded[name] ?? (bodies[name]((loaded[name] = {})), loaded[name]);
      require('main').setUp();
      return loaded.main;
    }`,
    'inside',
  ),
  quickJs.newFunction((text) => visitor && quickJs.newText(visitor.answer(text))),
  quickJs.newFunction(() => visitor && quickJs.newBuffer(visitor.columns())),
  quickJs.newFunction(() => (visitor?.spend(0) ? quickJs.newText('yes') : null)),
);
const [loadInside, enterInside] = ['load', 'enter'].map((name) => quickJs.fieldOf(main, name));

quickJs.watch(
  () => visitor?.spend(STEPS_A_POLL) ?? true,
  () => visitor?.runOutOfMemory(),
);
const blank = quickJs.takeImage();

/** One script's function may lead to another's, as when it turns a piece. The first then finds its memory as it left it. */
export function visit<T>(image: quickJs.Image | null, guest: Visitor, work: () => T): T {
  const [outer, outerImage] = [visitor, visitor && quickJs.takeWholeImage()];
  if (!image) quickJs.clearHeap();
  quickJs.restore(image ?? blank);
  visitor = guest;
  try {
    return quickJs.keepingStack(work);
  } finally {
    if (outerImage) quickJs.restore(outerImage);
    visitor = outer;
  }
}

function exchange(target: quickJs.Value, message: string, ...more: quickJs.Value[]): string {
  const sent = quickJs.newText(message);
  const result = quickJs.call(target, sent, ...more);
  const text = quickJs.textOf(result);
  quickJs.free(sent);
  quickJs.free(result);
  return text;
}

/** In a visit with no image: runs a compiled script, and gives its exports. */
export function runBody(code: string, imports: readonly string[]): [exports: string, image: quickJs.Image] {
  const body = quickJs.evaluate(`(function (exports, require, __note, __tick) {${code}\n})`, 'script');
  const text = exchange(loadInside, imports.join(' '), body);
  // Runs up to a poll, so that each call has all of its steps before the first.
  const loader = visitor;
  visitor = null;
  try {
    quickJs.evaluate('for (;;);', 'inside');
  } catch {
    visitor = loader;
  }
  return [text, quickJs.takeImage()];
}

/** In a visit: calls a function of the script. */
export const enter = (message: string): string => exchange(enterInside, message);
