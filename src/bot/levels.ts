import type { Effort } from './search';

export interface Skill extends Effort {
  /** Pieces a second. */
  readonly pace: number;
  /** Of a thousand pieces on a low stack, how many its fingers get wrong. */
  readonly slips: number;
  readonly holds: boolean;
  readonly tucks: boolean;
  /** Whether it saves up for quads and spins. If not, it takes each line as it comes. */
  readonly builds: boolean;
}

/** From level 1 up. */
const SKILLS: readonly Skill[] = [
  { pace: 0.4, depth: 1, width: 1, slips: 200, holds: false, tucks: false, builds: false },
  { pace: 0.55, depth: 1, width: 1, slips: 110, holds: true, tucks: false, builds: false },
  { pace: 0.7, depth: 2, width: 2, slips: 80, holds: true, tucks: false, builds: false },
  { pace: 0.85, depth: 2, width: 4, slips: 45, holds: true, tucks: true, builds: false },
  { pace: 1, depth: 3, width: 6, slips: 30, holds: true, tucks: true, builds: true },
  { pace: 1.25, depth: 4, width: 6, slips: 22, holds: true, tucks: true, builds: true },
  { pace: 1.5, depth: 4, width: 14, slips: 13, holds: true, tucks: true, builds: true },
  { pace: 1.8, depth: 6, width: 20, slips: 7, holds: true, tucks: true, builds: true },
  { pace: 2.2, depth: 6, width: 50, slips: 3, holds: true, tucks: true, builds: true },
  { pace: 2.7, depth: 6, width: 120, slips: 0, holds: true, tucks: true, builds: true },
];

export const skillOf = (level: number): Skill => SKILLS[level - 1];
