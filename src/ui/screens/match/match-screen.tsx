import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { keysOf } from '../../../game/list-traits';
import { Controls } from '../../../player/input/controls';
import type { GameLoop } from '../../../player/loop/game-loop';
import { BETWEEN_ROUNDS_MS } from '../../../rules/online-limits';
import { raiseMashGuard } from '../../flows/mash-guard';
import type { ActiveMatch } from '../../flows/match/active-match';
import { namesOf } from '../../flows/match/match-words';
import { keepMatch, startNextRound } from '../../flows/match/play-match';
import { sofaDevices } from '../../flows/match/sofa';
import { goUp, showMatch } from '../../flows/route';
import { matchTexts } from '../../i18n/match-texts';
import { reasonOf } from '../../i18n/reason';
import { texts } from '../../i18n/texts';
import { Button } from '../../widgets/button';
import { Dialog } from '../../widgets/dialog';
import { Steering } from '../../widgets/shortcut';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { MuteButton } from '../settings/mute-button';
import { Boards } from './boards';

const SAVE_EVERY_MS = 3000;

function showResult(active: ActiveMatch): void {
  const { id, match } = active;
  raiseMashGuard({ letsRestart: false });
  showMatch('match-result', id, match.replay());
}

export function MatchScreen({ active }: { active: ActiveMatch }): JSX.Element {
  const { match, displays } = active;
  const { seats, wins: needed } = match.start;
  const loops = active.loops.value;
  const phase = loops[0].phase.value;
  const isSofa = seats.every(({ bot }) => !bot);
  const inputs = useMemo(
    () =>
      loops.map((loop, seat) =>
        seats[seat].bot
          ? { isSilent: true }
          : { controls: new Controls(loop), devices: isSofa ? sofaDevices(seat, keysOf(loop.game)) : undefined },
      ),
    [loops],
  );
  /** Between rounds there is no game to pause, so the pause is the screen's own. */
  const [isHeld, setIsHeld] = useState(false);
  const isPaused = phase === 'paused' || isHeld;
  useLayoutEffect(() => {
    // A page that is closed or reloaded has no time to write.
    const saving = setInterval(() => loops[0].isRunning && void keepMatch(active), SAVE_EVERY_MS);
    return () => {
      clearInterval(saving);
      void keepMatch(active);
    };
  }, [loops]);
  useLayoutEffect(() => {
    if (phase === 'paused' || phase === 'over') void keepMatch(active);
    if (phase !== 'over' || isHeld) return undefined;
    const goOn = (): void => (match.goesOn ? void startNextRound(active) : showResult(active));
    const timer = setTimeout(goOn, BETWEEN_ROUNDS_MS);
    return () => clearTimeout(timer);
  }, [phase, isHeld]);

  const [names, { wins }] = [namesOf(seats.map(({ who }) => who)), match.score()];
  const boards = loops.map((view, seat) => ({
    view,
    name: names[seat],
    wins: wins[seat],
    ...inputs[seat],
  }));
  return (
    <main class="game" data-hides-queue={phase === 'paused'}>
      <h1 class="unseen">{`${texts.menu.versus}, ${matchTexts.round(match.roundIndex + 1)}`}</h1>
      <Boards {...{ boards, displays, needed }} isInert={isPaused} />
      {phase === 'over' && match.view().winner === null && <p class="draw-banner">{matchTexts.draw}</p>}
      {phase === 'over' && match.goesOn && !isHeld && <BetweenRounds onHold={() => setIsHeld(true)} />}
      {isPaused && <MatchPause loops={loops} resume={() => (isHeld ? setIsHeld(false) : loops[0].resume())} />}
    </main>
  );
}

function BetweenRounds({ onHold }: { onHold: () => void }): null {
  useScreenKeys({ Escape: onHold });
  useLayoutEffect(() => {
    const listening = new AbortController();
    window.addEventListener('blur', onHold, { signal: listening.signal });
    for (const button of document.querySelectorAll('.pause-button'))
      button.addEventListener('click', onHold, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return null;
}

function MatchPause({ loops, resume }: { loops: readonly GameLoop[]; resume: () => void }): JSX.Element {
  const pauseReason = loops[0].phase.value === 'over' ? 'player' : loops[0].pauseReason;
  const failure = loops.find((loop) => loop.failure.value)?.failure.value;
  const reason = pauseReason === 'failure' ? reasonOf(failure) : texts.pause.reasons[pauseReason];
  return (
    <Dialog title={texts.pause.title} keys={{ Enter: resume, Escape: resume, Back: goUp }}>
      {reason && <p class="note">{reason}</p>}
      <Button label={texts.pause.resume} shortcut="Escape" onPress={resume} isPrimary takesFocus />
      <div class="tools" data-row>
        <Button label={matchTexts.leave} onPress={goUp} />
        <MuteButton />
      </div>
      <p class="note">{matchTexts.leaveHelp}</p>
      <Steering />
    </Dialog>
  );
}
