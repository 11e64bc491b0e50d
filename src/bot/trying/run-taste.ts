// The taste for a race that is won by clearing with piece after piece: first a tower beside an open shaft, and then a row for each piece.
import { Supply } from '../../components/progress';
import { LastLock } from '../../components/records';
import type { World } from '../../engine/world';
import { countBits } from '../../geometry/grid';
import { judgeStack, NEW_HOLE, TUNED } from '../evaluate';
import type { Situation } from '../situation';
import { buriedRows, stackOf, type Stack } from '../stack';
import { ROW_WORTH, tasteOfRows, type Taste } from './tastes';

/** In a narrower shaft the rows go too fast, and in a wider one a piece can't fill any. */
const SHAFT = 3;
/** The rows that are kept free above the tower. */
const HEADROOM = 5;

export function tasteForRun(situation: Situation, world: World, run: number): Taste {
  const { well } = situation;
  const towerWidth = well.width - SHAFT;
  const towerBits = (1 << towerWidth) - 1;
  const now = stackOf(situation);
  // A board may come with a shaft elsewhere, and a level with no pieces to build one.
  const isDeepShaft = (row: number): boolean => {
    const [gaps, depth] = [well.width - countBits(row), now.rows.filter((other) => other === row).length];
    return row !== 0 && gaps <= SHAFT + 1 && gaps * (depth - 1) >= run * 4;
  };
  const isReady = now.rows.some(isDeepShaft) || now.height >= well.height - HEADROOM || world.get(Supply).left !== null;
  const isRunning = isReady || world.get(LastLock).lines > 0;

  function ofStack(stack: Stack): number {
    const shaftCells = stack.rows.reduce((sum, row) => sum + countBits(row & ~towerBits), 0);
    if (isRunning) return (NEW_HOLE * buriedRows(stack)) / 4;
    const tower = { rows: stack.rows.map((row) => row & towerBits), width: towerWidth, height: stack.height };
    return NEW_HOLE * buriedRows(tower) + judgeStack(tower, Infinity, TUNED.digging) - 10 * ROW_WORTH * shaftCells;
  }
  return tasteOfRows(situation, ofStack, ({ lines }, ply) => {
    if (!isRunning) return -100 * ROW_WORTH * lines;
    return lines > 0 ? -ROW_WORTH * lines : -100 * ROW_WORTH * 0.7 ** ply;
  });
}
