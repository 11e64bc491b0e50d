import { BackToBackMade, ComboMade, LinesCleared, PerfectClearMade, PieceLocked, SpinMade } from '../components/events';
import { LastLock, spinOfClear, Tally } from '../components/records';
import { defineSystem } from '../engine/system';
import type { Spin } from '../geometry/spins';
import { TALLY_STATS } from './tally.stats';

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
