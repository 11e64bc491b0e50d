import type { Situation } from './situation';
import { buriedRows, stackOf } from './stack';
import tuned from './weights.json';

/** What each feature of a stack or a move is worth. docs/versus.md says what they mean. */
export type Weights = Readonly<typeof tuned.building>;

/** `building` makes attack, and `digging` gets down. `npm run tune` writes both. */
export type Styles = Readonly<Record<'building' | 'digging', Weights>>;

export const TUNED: Styles = tuned;

/** It digs once so many rows are buried, or once the stack and the garbage on its way leave so few free. */
const MOST_BURIED_ROWS = 4;
const LEAST_HEADROOM = 6;

/** Where no spin can come of it, a hole is a loss even if it is soon mended. */
const NEW_HOLE = -400;

const WITHOUT_SPINS = { slotForNone: 0, slotForOne: 0, slotForTwo: 0, secondSlot: 0, heldT: 0, wastedT: 0, chain: 0 };

/** Score comes of the same clears as attack does. A race is won by any clear, and a stack that wastes nothing. */
export function weightsFor(situation: Situation, { building, digging }: Styles = TUNED): Weights {
  const { aim, well, mobility, pending } = situation;
  if (aim === 'digging') return { ...digging, attack: 0, chain: 0 };
  if (aim === 'lines') return { ...digging, attack: 0, chain: 0, newHole: NEW_HOLE };
  const stack = stackOf(situation);
  if (buriedRows(stack) >= MOST_BURIED_ROWS || well.height - stack.height - pending < LEAST_HEADROOM) return digging;
  return mobility.spinners === 'none' ? { ...building, ...WITHOUT_SPINS, newHole: NEW_HOLE } : building;
}
