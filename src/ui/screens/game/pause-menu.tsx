import type { JSX } from 'preact';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { Button } from '../../parts/button';
import { Dialog } from '../../parts/dialog';
import { Steering } from '../../parts/keys';
import { MuteButton } from '../../parts/mute-button';
import { TrainerSwitch } from '../../parts/style-choices';
import { uses } from '../../state/play-style';
import { leaveLevel, showMenu, type Round } from '../../state/route';
import { settings } from '../../state/saves';
import { texts } from '../../texts/texts';

export function PauseMenu({ round }: { round: Round }): JSX.Element {
  const { session, challenge, coach, level, again } = round;
  const { pauseReason } = session;
  const { keys } = settings.value;
  const isLost = pauseReason === 'lost';
  const resume = (): void => session.resume();
  const reason = pauseReason === 'failure' ? session.failure.value : texts.pause.reasons[pauseReason];

  useScreenKeys({ Enter: resume, Escape: resume });

  return (
    <Dialog title={isLost ? texts.game.over : texts.pause.title}>
      {reason && <p class="note">{reason}</p>}
      {level?.hint && (
        <p class="note" dir="auto">
          {level.hint}
        </p>
      )}
      {isLost ? (
        <>
          <Button
            label={texts.commands.undo}
            shortcut={keys.undo.at(0)}
            onPress={() => coach?.obey('undo')}
            isPrimary
            takesFocus
          />
          <Button label={texts.pause.finish} shortcut="Escape" onPress={resume} />
        </>
      ) : (
        <Button label={texts.pause.resume} shortcut="Escape" onPress={resume} isPrimary takesFocus />
      )}
      <Button label={texts.commands.restart} shortcut={keys.restart.at(0)} onPress={again} />
      {level && <Button label={level.isTest ? texts.toEditor : texts.toLevels} onPress={() => leaveLevel(level)} />}
      {!isLost && !level && <Button label={texts.pause.finish} onPress={() => session.finish()} />}
      <div class="tools" data-row>
        <Button label={texts.toMenu} onPress={showMenu} />
        <MuteButton />
      </div>
      {coach && uses(challenge, 'finesse') && <TrainerSwitch />}
      <Steering />
    </Dialog>
  );
}
