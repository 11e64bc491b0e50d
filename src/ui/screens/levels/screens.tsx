import type { JSX } from 'preact';
import type { GameName } from '../../../formats/level';
import type { LevelRoute } from '../../state/route';
import { editingOf } from '../editor/open';
import type { LevelKind } from './level-kind';
import { LevelResult } from './level-result';
import { PickerScreen } from './picker-screen';
import { listShelf, welcome } from './shelf';
import '../../styles/levels.css';
import '../../styles/editor.css';

/** Coming back to one of these, as from a replay, must not open what it brought once more. */
const visited = new WeakSet<LevelRoute>();

/** A kind is only ever given levels of its own game. */
async function kindOf(game: GameName): Promise<LevelKind> {
  const { kind } = await { blocks: () => import('../blocks/kind'), pegs: () => import('../blocks/kind') }[game]();
  return kind;
}

/** Loads what one of the screens of levels needs, and makes it. */
export async function screenOfLevels(route: LevelRoute): Promise<JSX.Element> {
  const kind = await kindOf(route.game);
  switch (route.screen) {
    case 'levels': {
      const { guest, pasted } = visited.has(route) ? {} : route;
      visited.add(route);
      if (guest) welcome(guest);
      return <PickerScreen key={route} kind={kind} first={await listShelf(kind)} pasted={pasted} />;
    }
    case 'editor':
      return <kind.Editor key={route} editing={editingOf(route)} />;
    case 'level-result':
      return <LevelResult kind={kind} outcome={route.outcome} shelf={await listShelf(kind)} />;
  }
}
