import { defineDerived } from '../engine/resource';

/**
 * The work of a game's scripts: `steps` in the second that began at `sinceMs`, and the `total`. It is not state, so that a mod has
 * the same hashes as a script. Going back in time only makes its limit more lenient.
 */
export const ScriptSteps = defineDerived('ScriptSteps', () => ({ sinceMs: 0, lastMs: 0, steps: 0, total: 0 }));
