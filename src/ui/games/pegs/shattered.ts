import { shatter } from '../../../game/pegs/shatter';
import { addGuest } from '../../flows/levels/level-list';
import { loadLevels, playLevel } from '../../flows/levels/play-level';
import { route, showLevels } from '../../flows/route';
import { pegTexts } from '../../../locales/en/pegs';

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
