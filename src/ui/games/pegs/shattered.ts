import { pegTexts } from '../../../locales/en/pegs';
import { shatter } from '../../../runtime/pegs/shatter';
import { addGuest } from '../../levels/level-list';
import { loadLevels, playLevel } from '../../levels/play-level';
import { route, showLevels } from '../../route/route';

/** Makes a level of Pegs of a falling-block game's stack, and plays it. */
export async function playShattered(board: readonly string[]): Promise<void> {
  const from = route.value;
  const levels = await loadLevels('pegs');
  if (!levels || route.value !== from) return;
  const level = { ...shatter(board), name: pegTexts.shattered };
  const id = addGuest(level);
  showLevels('pegs');
  playLevel(levels, { id, level });
}
