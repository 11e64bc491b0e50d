import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { keysOf } from '../../../game/list-traits';
import { Controls } from '../../../player/input/controls';
import type { GameLoop } from '../../../player/loop/game-loop';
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

/** How long the end of a round stays on the screen. */
const BETWEEN_ROUNDS_MS = 2200;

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
  useLayoutEffect(() => () => void keepMatch(active), []);
  useLayoutEffect(() => {
    if (phase === 'paused' || phase === 'over') void keepMatch(active);
    if (phase !== 'over') return undefined;
    const timer = setTimeout(
      () => (match.goesOn ? void startNextRound(active) : showResult(active)),
      BETWEEN_ROUNDS_MS,
    );
    return () => clearTimeout(timer);
  }, [phase]);

  const [names, { wins }] = [namesOf(seats.map(({ who }) => who)), match.score()];
  const boards = loops.map((view, seat) => ({
    view,
    name: names[seat],
    wins: wins[seat],
    display: displays[seat],
    ...inputs[seat],
  }));
  return (
    <main class="game" data-hides-queue={phase === 'paused'}>
      <h1 class="unseen">{`${texts.menu.versus}, ${matchTexts.round(match.roundIndex + 1)}`}</h1>
      <Boards {...{ boards, needed }} isInert={phase === 'paused'} />
      {phase === 'over' && match.view().winner === null && <p class="drawn">{matchTexts.draw}</p>}
      {phase === 'over' && <BetweenRounds />}
      {phase === 'paused' && <MatchPause loops={loops} />}
    </main>
  );
}

/** Back must not leave a match by surprise in the moment when there is no game to pause. */
function BetweenRounds(): null {
  useScreenKeys({ Back: () => undefined });
  return null;
}

function MatchPause({ loops }: { loops: readonly GameLoop[] }): JSX.Element {
  const [{ pauseReason }] = loops;
  const failure = loops.find((loop) => loop.failure.value)?.failure.value;
  const reason = pauseReason === 'failure' ? reasonOf(failure) : texts.pause.reasons[pauseReason];
  const resume = (): void => loops[0].resume();
  useScreenKeys({ Enter: resume, Escape: resume, Back: goUp });
  return (
    <Dialog title={texts.pause.title}>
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
