import { coreResource } from './resource';

export type Status = 'playing' | 'won' | 'lost';

export interface Clock {
  /** The tick that is running, or that ran last. A tick is one millisecond. */
  timeMs: number;
  /** A system ends the game by setting this. That tick is the last, and its first verdict stands. */
  status: Status;
}

export const Clock = coreResource<Clock>('Clock', { timeMs: 0, status: 'playing' });
