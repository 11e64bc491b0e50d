// Prints the bytes that 100,000 idle ticks of the built library allocate, for a mode given as the argument.
import { getHeapStatistics } from 'node:v8';
import { createGame } from '../../dist/lib/index.js';

const TICKS = 900;
const GAMES = 112;

function measure() {
  const games = Array.from({ length: GAMES }, (_, seed) => createGame({ mode: process.argv[2], seed }));
  // The first ticks take the events of the start.
  for (const game of games) game.advance(10);
  globalThis.gc();
  const before = getHeapStatistics().used_heap_size;
  for (let index = 0; index < GAMES; index++) games[index].advance(TICKS);
  return getHeapStatistics().used_heap_size - before;
}

// The early rounds are the compiler's. Garbage that a tick makes would be in every round.
const rounds = Array.from({ length: 8 }, measure);
console.log(Math.min(...rounds.map(Math.abs)));
