import type { JSX } from 'preact';
import type { GameName } from '../../../formats/level';
import type { PegLevel } from '../../../formats/peg-level';
import { withProgress } from '../../state/overlays';
import { showMenu, type LevelRoute } from '../../state/route';
import { texts } from '../../texts/texts';
import type { Editing } from '../editor/editing';
import { editingOf } from '../editor/open';
import type { LevelKind } from './level-kind';
import { LevelResult } from './level-result';
import { PickerScreen } from './picker-screen';
import { listShelf, playEntry, welcome } from './shelf';
import '../../styles/levels.css';
import '../../styles/editor.css';

/** Coming back to one of these, as from a replay, must not open what it brought once more. */
const visited = new WeakSet<LevelRoute>();

/** A kind is only ever given levels of its own game. */
async function kindOf(game: GameName): Promise<LevelKind> {
  const { kind } = await { blocks: () => import('../blocks/kind'), pegs: () => import('../pegs/kind') }[game]();
  if ((await withProgress(texts.catchingUp, async () => kind.load?.() ?? true)) === null) showMenu();
  return kind as unknown as LevelKind;
}

/** Loads what one of the screens of levels needs, and makes it. */
export async function screenOfLevels(route: LevelRoute): Promise<JSX.Element> {
  const kind = await kindOf(route.game);
  switch (route.screen) {
    case 'levels': {
      const { guest, pasted, stack } = visited.has(route) ? {} : route;
      visited.add(route);
      if (guest) welcome(guest);
      const made = stack && kind.fromStack?.(stack);
      if (made) playEntry(kind, { id: welcome(made), level: made });
      return <PickerScreen key={route} kind={kind} first={await listShelf(kind)} pasted={pasted} />;
    }
    case 'editor':
      return <kind.Editor key={route} editing={editingOf(route)} />;
    case 'level-bench':
      return (await import('../pegs/peg-bench')).pegBenchOf(editingOf(route) as unknown as Editing<PegLevel>);
    case 'level-result':
      return <LevelResult kind={kind} outcome={route.outcome} shelf={await listShelf(kind)} />;
  }
}
