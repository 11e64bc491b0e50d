import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { onlineTexts } from '../../../locales/en/online';
import { useEntrance } from '../../online/entrance';
import { enterRoom } from '../../online/room-session';
import { BackButton } from '../../route/back-button';
import { goUp } from '../../route/route';
import { settings } from '../../stores/saves';
import { Button } from '../../widgets/button';
import { useScreenKeys } from '../../widgets/use-screen-keys';

/** Before a room has been joined, and after it has ended. One who has a name goes straight in. */
export function RoomDoor({ code, closedBy }: { code: string; closedBy: unknown }): JSX.Element {
  const { nameField, problem, isEntering, enter } = useEntrance(closedBy);
  const join = (): void => enter(() => enterRoom(code));
  useScreenKeys({ Enter: join, Escape: goUp });
  useLayoutEffect(() => {
    if (settings.peek().lastName === '') document.querySelector<HTMLElement>('.room-door input')?.focus();
    else if (!closedBy) join();
  }, []);
  return (
    <main class="page room-door">
      <section class="card">
        <h1>{onlineTexts.room(code)}</h1>
        {nameField}
        {problem}
        <div class="actions" data-row>
          <Button label={onlineTexts[isEntering ? 'joining' : 'join']} shortcut="Enter" onPress={join} isPrimary />
          <BackButton />
        </div>
      </section>
    </main>
  );
}
