import { digest32, scramble } from './digest';

/** Returns a whole number from 0 up to, but not including, `count`. */
export type Random = (count: number) => number;

export interface RandomStream {
  position: number;
}

const GOLDEN_STEP = 0x9e3779b9;
const RANGE = 0x1_0000_0000;

/** Streams with different names are independent, so one system's draws never change another's. */
export function createStream(seed: number, name: string): RandomStream {
  return { position: digest32(`${seed}:${name}`) | 0 };
}

export function draw(stream: RandomStream, count: number): number {
  stream.position = (stream.position + GOLDEN_STEP) | 0;
  return Math.floor((scramble(stream.position) / RANGE) * count);
}
