import type { JSX } from 'preact';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { Button } from '../../parts/button';
import { showMenu, type Round } from '../../state/route';
import { startGame } from '../../state/start-game';
import { texts } from '../../texts/en';

export function PauseMenu({ round: { session, challenge } }: { round: Round }): JSX.Element {
  const resume = (): void => session.resume();
  useScreenKeys({ Enter: resume });
  const reason = texts.pause.reasons[session.pauseReason];

  return (
    <div class="veil">
      <div class="card dialog" role="dialog" aria-modal="true" aria-label={texts.pause.title}>
        <h2>{texts.pause.title}</h2>
        {reason && <p class="note">{reason}</p>}
        <Button label={texts.pause.resume} shortcut="Escape" onPress={resume} isPrimary takesFocus />
        <Button label={texts.commands.restart} shortcut="KeyR" onPress={() => void startGame(challenge.style)} />
        <Button label={texts.toMenu} onPress={showMenu} />
      </div>
    </div>
  );
}
