import { coreResource } from '../engine/resource';

export type Direction = -1 | 1;

export interface HeldShift {
  readonly direction: Direction;
  /** When it next moves the piece by itself. */
  repeatAtMs: number;
  /** How far it moves the piece at a time. The default is a square. */
  readonly squares?: number;
}

export interface HeldKeys {
  /** The sideways keys that are down. The newest comes first, and only that one repeats. */
  shifts: HeldShift[];
  softDrop: boolean;
  /** Presses of soft drop that gravity has not answered yet. */
  softDropPresses: number;
}

export const HeldKeys = coreResource<HeldKeys>(
  'HeldKeys',
  { shifts: [], softDrop: false, softDropPresses: 0 },
  { perPlayer: true },
);
