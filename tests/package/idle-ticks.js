// Prints the bytes that 100,000 idle ticks of the built library allocate, over all modes.
import { getHeapStatistics } from 'node:v8';
import { createGame } from '../../dist/lib/index.js';

const MODES = ['classic', 'marathon', 'sprint', 'ultra', 'dig', 'zen'];
const GAMES = 204;
const WARM_UP_TICKS = 490;
const TICKS = 500;
const MOST_ROUNDS = 30;

function measure() {
  const games = Array.from({ length: GAMES }, (_, seed) => createGame({ mode: MODES[seed % MODES.length], seed }));
  // A collection throws away some compiled code, and the first ticks take the events of the start.
  globalThis.gc();
  for (let index = 0; index < GAMES; index++) games[index].advance(WARM_UP_TICKS);
  const before = getHeapStatistics().used_heap_size;
  for (let index = 0; index < GAMES; index++) games[index].advance(TICKS);
  return Math.abs(getHeapStatistics().used_heap_size - before);
}

// The early rounds are the compiler's. Garbage that a tick makes would be in every round.
let least = Infinity;
for (let round = 0; round < MOST_ROUNDS && least > 5000; round++) least = Math.min(least, measure());
console.log(least);
