import { refusal } from './params';

/** Beside objects and lists, those that a snapshot copies whole. */
const COPIED = /^\[object (Map|Set|Date|\w*Array)\]$/;

/** Checks the first value of some state. A snapshot could not copy a function, and would strip an instance of its class. */
export function checkState<T>(name: string, value: T): T {
  if (typeof value !== 'object' || value === null)
    throw refusal(name, 'an object of plain data, as { count: 0 }', value);
  checkPlain(name, value, []);
  return value;
}

function checkPlain(path: string, value: unknown, holders: readonly object[]): void {
  if (['function', 'symbol', 'bigint'].includes(typeof value)) throw refusal(path, 'plain data', value);
  if (typeof value !== 'object' || value === null) return;
  if (holders.includes(value)) throw new Error(`${path} must be plain data; it holds itself.`);
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype && Object.getPrototypeOf(prototype) && !COPIED.test(Object.prototype.toString.call(value)))
    throw new Error(`${path} must be plain data; got an instance of ${value.constructor.name}.`);
  for (const [key, part] of Object.entries(value)) checkPlain(`${path}.${key}`, part, [...holders, value]);
}
