import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NEW_ROOM, QUICK_MATCH } from '../../../formats/online/room-messages';
import { LADDER } from '../../../geometry/tables/online-limits';
import { onlineTexts } from '../../../locales/en/online';
import { useEntrance } from '../../online/entrance';
import { codeIn } from '../../online/room-code';
import { goUp, showSharedBoard } from '../../route/route';
import { Button } from '../../widgets/button';
import { TextField } from '../../widgets/text-field';
import { useScreenKeys } from '../../widgets/use-screen-keys';

/** Room for a pasted link. */
const MOST_TYPED = 200;

/** The three ways into a room. */
export function OnlineFields(): JSX.Element {
  const { nameField, problem, isEntering, enter } = useEntrance();
  const [typed, setTyped] = useState('');
  const go = (room: string | null): void =>
    enter(async () => {
      if (!room) throw new Error(onlineTexts.notACode);
      await (await import('../../online/open-room')).openRoomOf(room);
    });
  const join = (): void => go(codeIn(typed));
  const hasCode = typed.trim() !== '';
  useScreenKeys({ Enter: hasCode ? join : () => go(NEW_ROOM), KeyQ: () => go(QUICK_MATCH), Escape: goUp });
  return (
    <div class="online-fields" aria-busy={isEntering}>
      {nameField}
      <div class="actions" data-row>
        <Button
          label={onlineTexts.makeRoom}
          shortcut={hasCode ? undefined : 'Enter'}
          onPress={() => go(NEW_ROOM)}
          isPrimary={!hasCode}
        />
        <Button label={onlineTexts.quick} shortcut="KeyQ" onPress={() => go(QUICK_MATCH)} />
        <Button label={onlineTexts.ratings.ladder} onPress={() => showSharedBoard(LADDER)} />
      </div>
      <div class="by-code" data-row>
        <TextField label={onlineTexts.code} value={typed} most={MOST_TYPED} onChange={setTyped} />
        <Button label={onlineTexts.join} shortcut={hasCode ? 'Enter' : undefined} onPress={join} isPrimary={hasCode} />
      </div>
      {problem ?? <p class="note">{onlineTexts.howTo}</p>}
    </div>
  );
}
