import {
  BackToBackMade,
  clearName,
  ComboMade,
  defineSystem,
  inEnglish,
  InputBuffer,
  LastLock,
  LinesCleared,
  PerfectClearMade,
  PieceLocked,
  QUAD,
  SpinMade,
  spinOfClear,
  Tally,
  TIME_STAT,
  Well,
  type Spin,
  type StatDeclaration,
  type World,
} from 'cellfall';

const group = 'Clears';

function perPiece(world: World): number {
  let presses = 0;
  for (let player = 0; player < (world.get(Well).players ?? 1); player++)
    presses += world.get(InputBuffer, player).presses;
  return presses / Math.max(world.get(Tally).pieces, 1);
}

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

const TALLY_STATS: Record<string, StatDeclaration> = {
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

export default defineSystem({
  name: 'tally',
  description: 'Counts pieces and clears by kind, for the result.',
  onlyOnEvents: true,
  reads: [PieceLocked, LinesCleared],
  mayRead: [SpinMade, BackToBackMade, ComboMade, PerfectClearMade],
  stats: TALLY_STATS,
  run(world, { read }) {
    const pieces = read(PieceLocked).length;
    const lines = read(LinesCleared).at(-1)?.rows.length ?? 0;
    if (pieces === 0 && lines === 0) return;

    const tally = world.get(Tally);
    if (lines > 0) countClear(tally, spinOfClear(world.get(LastLock), lines), lines);
    for (const made of read(SpinMade)) if (made.lines === 0) countClear(tally, made.spin, 0);
    tally.pieces += pieces;
    tally.backToBacks += read(BackToBackMade).length;
    tally.perfectClears += read(PerfectClearMade).length;
    for (const { count } of read(ComboMade)) tally.longestCombo = Math.max(tally.longestCombo, count);
  },
});

function countClear({ clears }: Tally, spin: Spin, lines: number): void {
  const kind = clears.find((other) => other.spin === spin && other.lines === lines);
  if (kind) kind.count++;
  else clears.push({ spin, lines, count: 1 });
}
