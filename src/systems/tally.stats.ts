import { clearName } from '../components/events.cues';
import { TIME_STAT } from '../components/progress';
import { Tally } from '../components/records';
import { InputBuffer } from '../engine/input-buffer';
import type { StatDeclaration } from '../engine/presentation/stats';
import { inEnglish } from '../engine/presentation/words';
import type { World } from '../engine/world';
import type { Spin } from '../geometry/spins';
import { QUAD } from '../geometry/tables/points';

const group = 'Clears';

const perPiece = (world: World): number => world.get(InputBuffer).presses / Math.max(world.get(Tally).pieces, 1);
const perSecond = (world: World): number => (world.get(Tally).pieces * 1000) / (world.clock.timeMs || Infinity);

/** How many clears there were with a spin and of a size. The largest size also counts all beyond it. */
function clears(spin: Spin, names: readonly string[], fewest: number): Record<string, StatDeclaration> {
  const sizeOf = (lines: number): number => Math.min(lines - fewest, names.length - 1);
  const stats = names.map((name, size): [string, StatDeclaration] => {
    const label = fewest + size > QUAD ? 'Five or more' : inEnglish(clearName(fewest + size, spin));
    const value = (world: World): number =>
      world
        .get(Tally)
        .clears.reduce((sum, kind) => sum + (kind.spin === spin && sizeOf(kind.lines) === size ? kind.count : 0), 0);
    return [name, { label, group, value }];
  });
  return Object.fromEntries(stats);
}

export const TALLY_STATS: Record<string, StatDeclaration> = {
  time: TIME_STAT,
  pieces: { label: 'Pieces', value: (world) => world.get(Tally).pieces, shownIn: 'result', order: 15 },
  pieceRate: { label: 'Pieces/s', value: perSecond, decimals: 2, order: 20 },
  keysPerPiece: { label: 'Keys/piece', value: perPiece, decimals: 2, shownIn: 'result', order: 25 },
  ...clears('none', ['singles', 'doubles', 'triples', 'quads', 'largerClears'], 1),
  ...clears('mini', ['emptyMiniSpins', 'miniSpinSingles', 'miniSpinDoubles'], 0),
  ...clears('full', ['emptySpins', 'spinSingles', 'spinDoubles', 'spinTriples'], 0),
  perfectClears: { label: 'Perfect clear', group, value: (world) => world.get(Tally).perfectClears },
  backToBacks: { label: 'Back-to-back', group, value: (world) => world.get(Tally).backToBacks },
  longestCombo: { label: 'Longest combo', group, value: (world) => world.get(Tally).longestCombo },
};
