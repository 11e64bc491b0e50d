import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { texts } from '../../../locales/en/core';
import { matchTexts } from '../../../locales/en/matches';
import { reasonOf } from '../../../locales/reason';
import type { GameDisplay } from '../../../player/game-display';
import { Controls } from '../../../player/input/controls';
import { sofaDevices } from '../../../player/input/sofa';
import type { GameLoop } from '../../../player/loop/game-loop';
import { Boards } from '../../../player/match/boards';
import { useAfterRound, type Rounds } from '../../../player/match/rounds';
import { keysOf } from '../../../runtime/lists/list-traits';
import { keepMatch } from '../../match/play-match';

import { loadModeAdapter, putInPlay } from '../../play/game-adapter';
import { raiseMashGuard, relaxMashGuard } from '../../play/mash-guard';
import { goUp, showMatch } from '../../route/route';
import { lockGame } from '../../stores/game-locks';
import { hasOverlay } from '../../stores/overlays';
import { devices } from '../../stores/player-host';
import { settings } from '../../stores/saves';
import { Button } from '../../widgets/button';
import { Dialog } from '../../widgets/dialog';
import { Steering } from '../../widgets/shortcut';
import { useScreenKeys, type Shortcuts } from '../../widgets/use-screen-keys';
import { MuteButton } from '../settings/mute-button';

const SAVE_EVERY_MS = 3000;
/** Nobody wants to wait long for the bots to finish a round. */
const BOTS_ONLY_SPEED = 4;

interface MatchScreenProps {
  readonly id: string;
  readonly rounds: Rounds;
  readonly displays: readonly GameDisplay[];
}

export function MatchScreen({ id, rounds, displays }: MatchScreenProps): JSX.Element {
  const { match } = rounds;
  const { seats, wins: needed } = match.start;
  const loop = rounds.loop.value;
  const phase = loop.phase.value;
  const people = [...seats.keys()].filter((seat) => !seats[seat].bot);
  const played = useMemo(
    () =>
      loop.boards.map((board, seat) =>
        seats[seat].bot
          ? {}
          : {
              controls: new Controls(board),
              devices:
                people.length > 1
                  ? sofaDevices(devices, people.indexOf(seat), people.length, keysOf(loop.game))
                  : undefined,
            },
      ),
    [loop],
  );
  loop.speed = people.every((seat) => loop.boards[seat].phase.value === 'over') ? BOTS_ONLY_SPEED : 1;
  const isHeld = rounds.isHeld.value;
  const setIsHeld = (isOn: boolean): void => void (rounds.isHeld.value = isOn);
  const isPaused = phase === 'paused' || isHeld;
  const keep = (): void => void keepMatch(id, match);

  useLayoutEffect(() => {
    const pause = (): void => rounds.loop.peek().pause('away');
    // A page that is killed has no time to write.
    const saving = setInterval(() => rounds.loop.peek().isRunning && keep(), SAVE_EVERY_MS);
    const unlock = lockGame(id);
    window.addEventListener('pagehide', pause);
    keep();
    return () => {
      clearInterval(saving);
      window.removeEventListener('pagehide', pause);
      void keepMatch(id, match).then(unlock);
    };
  }, []);
  useLayoutEffect(() => loop.phase.subscribe((now) => (now === 'paused' || now === 'over') && keep()), [loop]);
  useAfterRound(rounds, () => {
    if (match.state.isOver) showMatch('match-result', id, match.replay());
    else {
      rounds.next();
      if (!document.hasFocus() || hasOverlay()) rounds.loop.peek().pause('away');
      void loadModeAdapter().then((adapter) => putInPlay(adapter, match.games[0]));
    }
  });
  useLayoutEffect(() => {
    if (phase !== 'over' || !match.state.isOver) return undefined;
    raiseMashGuard({ letsRestart: false, devices: played.flatMap((seat) => seat.devices ?? []) });
    return relaxMashGuard;
  }, [phase]);

  return (
    <main class="game" data-hides-queue={phase === 'paused'}>
      <h1 class="unseen">{`${texts.menu.versus}, ${matchTexts.round(match.state.round.index + 1)}`}</h1>
      <Boards
        {...{ displays, needed }}
        boards={rounds.boards(texts, played)}
        isDrawn={phase === 'over' && loop.winners.length === 0}
        seatViews={() => match.state.seatViews()}
        isInert={isPaused}
      />
      {phase === 'over' && !match.state.isOver && !isHeld && <BetweenRounds onHold={() => setIsHeld(true)} />}
      {isPaused && (
        <MatchPause
          loop={loop}
          isKept={match.state.round.index + match.timeMs > 0}
          resume={() => (isHeld ? setIsHeld(false) : loop.resume())}
        />
      )}
    </main>
  );
}

const onPauseKeys = (act: () => void): Shortcuts =>
  Object.fromEntries(['Escape', ...settings.value.keys.pause].map((code) => [code, act]));

function BetweenRounds({ onHold }: { onHold: () => void }): null {
  useScreenKeys(onPauseKeys(onHold));
  useLayoutEffect(() => {
    const listening = new AbortController();
    window.addEventListener('blur', onHold, { signal: listening.signal });
    for (const button of document.querySelectorAll('.pause-button'))
      button.addEventListener('click', onHold, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return null;
}

function MatchPause({ loop, isKept, resume }: { loop: GameLoop; isKept: boolean; resume: () => void }): JSX.Element {
  const pauseReason = loop.phase.value === 'over' ? 'player' : loop.pauseReason;
  const reason = pauseReason === 'failure' ? reasonOf(loop.failure.value) : texts.pause.reasons[pauseReason];
  return (
    <Dialog title={texts.pause.title} keys={{ ...onPauseKeys(resume), Enter: resume, Back: goUp }}>
      {reason && <p class="note">{reason}</p>}
      <Button label={texts.pause.resume} shortcut="Escape" onPress={resume} isPrimary takesFocus />
      <div class="tools" data-row>
        <Button label={matchTexts.leave} onPress={goUp} />
        <MuteButton />
      </div>
      {isKept && <p class="note">{matchTexts.leaveHelp}</p>}
      <Steering />
    </Dialog>
  );
}
