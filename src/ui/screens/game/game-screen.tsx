import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ruleOf } from '../../../modes/support/resolved-rules';
import type { Action } from '../../../rules/actions';
import { deviceInUse } from '../../devices/device-in-use';
import { useGestures } from '../../devices/use-gestures';
import { usePlayDevices } from '../../devices/use-play-devices';
import { KeyGuide } from '../../parts/key-guide';
import { describeStyle } from '../../parts/style-choices';
import { showsTouchButtons, TouchButtons } from '../../parts/touch-buttons';
import { keepSaving } from '../../state/autosave';
import { finishGame } from '../../state/finish-game';
import { countsAsPractice } from '../../state/keep-game';
import { actionsOf } from '../../state/play-style';
import type { Round } from '../../state/route';
import { settings } from '../../state/saves';
import { texts } from '../../texts/texts';
import { AdviceView } from './advice-view';
import { Arena } from './arena';
import { PauseMenu } from './pause-menu';
import { PracticeTools } from './practice-tools';

function endingOf({ session, challenge }: Round): string {
  const { status, timeMs } = session.game.world.clock;
  if (timeMs >= Number(ruleOf(challenge.resolvedRules, 'limitMs'))) return texts.game.timeUp;
  return status === 'lost' ? texts.game.over : texts.game.finished;
}

export function GameScreen({ round }: { round: Round }): JSX.Element {
  const { session, controls, challenge, coach, table } = round;
  const phase = session.phase.value;
  const playground = useRef<HTMLDivElement>(null);

  useGestures(playground, controls);
  usePlayDevices(controls, { togglePause: () => session.togglePause(), restart: round.again, coach });
  useLayoutEffect(() => keepSaving(round), [round]);
  useLayoutEffect(
    () =>
      session.phase.subscribe((next) => {
        if (next === 'over') void finishGame(round);
      }),
    [round],
  );

  return (
    <main
      class="game"
      data-phase={phase}
      data-ranked={!countsAsPractice(round) && challenge.board.rankedBy !== 'nothing'}
    >
      <h1 class="unseen">{describeStyle(challenge)}</h1>
      <div ref={table ? undefined : playground} class="playground" inert={phase === 'paused'}>
        {table ? (
          <>
            <table.Arena show={session} controls={controls} hint={round.level?.hint} />
            <PauseButton round={round} />
            {phase === 'over' && <Banner round={round} />}
          </>
        ) : (
          <Blocks round={round} />
        )}
      </div>
      {phase === 'waiting' && (
        <p class="waiting" role="status">
          {texts.game.waiting}
        </p>
      )}
      {phase === 'paused' && <PauseMenu round={round} />}
    </main>
  );
}

function Blocks({ round }: { round: Round }): JSX.Element {
  const { session, controls, stage, challenge, best, coach } = round;
  const phase = session.phase.value;
  const actions = actionsOf(challenge);

  return (
    <>
      <Arena
        {...{ stage, challenge, best }}
        show={session}
        record={challenge.board.rankedBy === 'score' && !round.isPractice ? best?.score : undefined}
        afterFrame={(events) => coach?.note(events, settings.peek().trainer)}
        overWell={
          phase === 'over' ? (
            <Banner round={round} />
          ) : (
            <>
              {coach && <AdviceView coach={coach} />}
              <PassingHint round={round} actions={actions} />
            </>
          )
        }
        aside={
          round.level?.hint ? (
            <p class="level-hint" dir="auto">
              {round.level.hint}
            </p>
          ) : (
            deviceInUse.value !== 'touch' && <KeyGuide actions={actions} device={deviceInUse.value} />
          )
        }
      >
        <PauseButton round={round} />
        {coach && <PracticeTools coach={coach} />}
      </Arena>
      {showsTouchButtons() && <TouchButtons controls={controls} actions={actions} />}
    </>
  );
}

/** Where there is no room for help beside the well: a level's hint, or for a newcomer's fingers the main gestures. */
function PassingHint({
  round: { level, best },
  actions,
}: {
  round: Round;
  actions: readonly Action[];
}): JSX.Element | null {
  const teachesGestures = !level && !best && deviceInUse.value === 'touch' && !showsTouchButtons();
  if (!level?.hint && !teachesGestures) return null;
  return (
    <div class="level-hint passing" dir="auto">
      {level?.hint ?? (
        <KeyGuide actions={['rotate-cw', actions.includes('hard-drop') ? 'hard-drop' : 'soft-drop']} device="touch" />
      )}
    </div>
  );
}

function Banner({ round }: { round: Round }): JSX.Element {
  return (
    <p class="banner" role="alert">
      {endingOf(round)}
    </p>
  );
}

function PauseButton({ round }: { round: Round }): JSX.Element {
  return (
    <button
      type="button"
      class="pause-button"
      aria-label={texts.commands.pause}
      onClick={() => round.session.pause('player')}
    />
  );
}
