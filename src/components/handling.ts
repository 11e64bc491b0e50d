import { resolveParams, type Params, type ParamValues } from '../engine/params';
import { coreResource } from '../engine/resource';

export const HANDLING_PARAMS = {
  dasMs: { default: 167, min: 0, max: 500, unit: 'ms' },
  arrMs: { default: 33, min: 0, max: 200, unit: 'ms' },
  softDropFactor: { default: 20, min: 1, max: 40, unit: '×', words: ['instant'] },
  dasCutMs: { default: 0, min: 0, max: 500, unit: 'ms' },
  lockGuardMs: { default: 120, min: 0, max: 500, unit: 'ms' },
  bounceGuardMs: { default: 60, min: 0, max: 500, unit: 'ms' },
  oppositeKey: { default: 'keep-charge', choices: ['keep-charge', 'recharge'] },
  findGaps: { default: false },
  keysAtSpawn: { default: false },
} as const satisfies Params;

/** How the keys feel. It is the player's choice, not the mode's, and it never decides a leaderboard. */
export type Handling = ParamValues<typeof HANDLING_PARAMS>;

export const Handling = coreResource<Handling>('Handling', resolveParams('handling', HANDLING_PARAMS), {
  perPlayer: true,
});

export const HANDLING_PRESETS = {
  default: { dasMs: 167, arrMs: 33, softDropFactor: 20 },
  fast: { dasMs: 143, arrMs: 10, softDropFactor: 'instant' },
} as const satisfies Record<string, Partial<Handling>>;
