import type { JSX } from 'preact';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { Button } from '../../parts/button';
import { Dialog } from '../../parts/dialog';
import { Steering } from '../../parts/keys';
import { uses } from '../../state/play-style';
import { showMenu, type Round } from '../../state/route';
import { settings } from '../../state/saves';
import { startGame } from '../../state/start-game';
import { texts } from '../../texts/en';

export function PauseMenu({ round: { session, challenge } }: { round: Round }): JSX.Element {
  const resume = (): void => session.resume();
  useScreenKeys({ Enter: resume, Escape: resume });
  const reason = session.pauseReason === 'failure' ? session.failure.value : texts.pause.reasons[session.pauseReason];

  return (
    <Dialog title={texts.pause.title}>
      {reason && <p class="note">{reason}</p>}
      <Button label={texts.pause.resume} shortcut="Escape" onPress={resume} isPrimary takesFocus />
      <Button
        label={texts.commands.restart}
        shortcut={settings.value.keys.restart.at(0)}
        onPress={() => void startGame(challenge.style)}
      />
      {!uses(challenge, 'game-over') && <Button label={texts.pause.finish} onPress={() => session.finish()} />}
      <Button label={texts.toMenu} onPress={showMenu} />
      <Steering />
    </Dialog>
  );
}
