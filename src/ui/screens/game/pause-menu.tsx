import type { JSX } from 'preact';
import { FinesseFaulted, PerfectClearMade } from '../../../components/events';
import { isPlainWell, Well } from '../../../components/resources';
import { texts } from '../../../locales/en/core';
import { reasonOf } from '../../../locales/reason';
import { isSupplied } from '../../../runtime/lists/list-traits';
import type { ActiveGame } from '../../play/active-game';
import { goUp, isUnderReview, leaveLevel, showMenu } from '../../route/route';
import { settings } from '../../stores/saves';
import { Button } from '../../widgets/button';
import { Dialog } from '../../widgets/dialog';
import { Steering } from '../../widgets/shortcut';
import { MuteButton } from '../settings/mute-button';
import { SettingSwitch } from '../settings/setting-choice';

export function PauseMenu({ active }: { active: ActiveGame }): JSX.Element {
  const { loop, coach, level, again } = active;
  const { pauseReason } = loop;
  const { keys } = settings.value;
  const isLost = pauseReason === 'lost';
  const resume = (): void => loop.resume();
  const reason = pauseReason === 'failure' ? reasonOf(loop.failure.value) : texts.pause.reasons[pauseReason];

  return (
    <Dialog title={isLost ? texts.game.over : texts.pause.title} keys={{ Enter: resume, Escape: resume, Back: goUp }}>
      {reason && <p class="note">{reason}</p>}
      {isLost && coach?.advice.value?.remark && <p>{coach.advice.value.remark}</p>}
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
      {isUnderReview() && <Button label={texts.toReview} onPress={goUp} />}
      {level && <Button label={level.isTest ? texts.toEditor : texts.toLevels} onPress={() => leaveLevel(level)} />}
      {!isLost && !level && <Button label={texts.pause.finish} onPress={() => loop.finish()} />}
      <div class="tools" data-row>
        <Button label={texts.toMenu} onPress={showMenu} />
        <MuteButton />
      </div>
      {coach && !active.drill && isSupplied(loop.game, FinesseFaulted) && (
        <SettingSwitch name="trainer" help={texts.trainerHelp} />
      )}
      {coach && !level && isPlainWell(loop.game.world.get(Well)) && isSupplied(loop.game, PerfectClearMade) && (
        <SettingSwitch name="scout" />
      )}
      <Steering />
    </Dialog>
  );
}
