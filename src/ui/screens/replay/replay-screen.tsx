import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameKey } from '../../../formats/bindings';
import { problem } from '../../../formats/problems';
import { keysOf } from '../../../game/list-traits';
import { hasIcon, Icon } from '../../../player/hud/icon';
import { Player } from '../../../player/player';
import { CopyBoard } from '../../flows/files/copy-board';
import type { GameFigures } from '../../flows/keep-game';
import { describeOutcome, modeTitle } from '../../flows/mode-words';
import type { RecordedGame } from '../../flows/recorded-game';
import { playFrom } from '../../flows/resume-game';
import { goUp } from '../../flows/route';
import { say } from '../../i18n/declared';
import { formatNumber } from '../../i18n/format';
import { reasonOf } from '../../i18n/reason';
import { replayTexts } from '../../i18n/replay-texts';
import { texts } from '../../i18n/texts';
import { modeNamed } from '../../stores/modes';
import { Button } from '../../widgets/button';
import { Choice } from '../../widgets/choice';
import { IconButton } from '../../widgets/icon-button';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { ReplayActions } from './replay-actions';
import { SPEEDS, type ReplayLoop } from './replay-loop';
import { Scrubber } from './scrubber';

interface ReplayScreenProps {
  readonly loop: ReplayLoop;
  readonly recorded: RecordedGame;
  readonly figures: GameFigures;
  readonly mismatchAtMs: number | null;
}

/** After a click, Space should pause, and not press that button again. */
function refocusAfterMouse({ detail, target }: MouseEvent): void {
  if (detail > 0 && (target as Element).closest('button'))
    document.querySelector<HTMLElement>('.scrubber input')?.focus({ preventScroll: true });
}

export function ReplayScreen({ loop, recorded, figures, mismatchAtMs }: ReplayScreenProps): JSX.Element {
  const { adapter, game, style, leaderboard } = recorded;
  const { positionOf } = adapter;
  const name = modeTitle(style.mode);
  const turns = replayTexts.turns[adapter.turns];
  // Only when it leaves the screen, so that a replay that fails to open, or is cancelled, does it no harm.
  useLayoutEffect(() => game.dispose, []);
  const isPlaying = loop.phase.value === 'playing';
  const piece = useComputed(() => loop.timeline.starts.findLastIndex((ms) => ms <= loop.timeMs.value) + 1).value;
  const togglePause = (): void => loop.togglePause();
  const changeSpeed = (step: number): void => {
    loop.speed.value = SPEEDS[SPEEDS.indexOf(loop.speed.value) + step] ?? loop.speed.value;
  };
  const takeOver = (): void => {
    loop.pause();
    const timeMs = loop.timeMs.peek();
    // Once the game is over, the last piece is the nearest thing left to play.
    const isOver = timeMs >= loop.endMs && figures.status !== 'playing';
    const fromMs = isOver ? (loop.timeline.starts.findLast((ms) => ms < timeMs) ?? 0) : timeMs;
    void playFrom(loop.replay, leaderboard, fromMs);
  };

  useScreenKeys({
    Escape: goUp,
    Space: togglePause,
    Enter: togglePause,
    Comma: () => loop.stepPiece(-1),
    Period: () => loop.stepPiece(1),
    Minus: () => changeSpeed(-1),
    Equal: () => changeSpeed(1),
    Home: () => loop.seek(0),
    End: () => loop.seek(loop.endMs),
    KeyT: takeOver,
  });

  return (
    <main class="replay">
      <Player
        display={adapter.display}
        view={loop}
        rankedBy={leaderboard.rankedBy}
        mainStat={modeNamed(style.mode)?.mainStat}
      />
      <section class="card deck" onClick={refocusAfterMouse}>
        <div class="heading">
          <h1>
            <bdi>{replayTexts.title(name)}</bdi>
          </h1>
          <p class="note">{describeOutcome(leaderboard, figures)}</p>
        </div>
        {mismatchAtMs !== null && (
          <p class="warning" role="alert">
            {reasonOf(problem('mismatch', mismatchAtMs))} {replayTexts.mismatch}
          </p>
        )}
        <KeyLights loop={loop} />
        <Scrubber loop={loop} note={turns.count(piece, loop.timeline.starts.length)} />
        <div class="tools" data-row>
          <IconButton icon="back" label={turns.back} shortcut="Comma" onPress={() => loop.stepPiece(-1)} />
          <IconButton
            icon={isPlaying ? 'pause' : 'play'}
            label={isPlaying ? texts.commands.pause : replayTexts.play}
            shortcut="Space"
            onPress={togglePause}
          />
          <IconButton icon="forward" label={turns.forward} shortcut="Period" onPress={() => loop.stepPiece(1)} />
        </div>
        <Choice
          look="tabs"
          label={replayTexts.speed}
          options={SPEEDS.map((speed) => [speed, `${formatNumber(speed)}×`])}
          value={loop.speed.value}
          onChange={(speed) => (loop.speed.value = speed)}
        />
        <div class="tools" data-row>
          <Button label={replayTexts.takeOver} shortcut="KeyT" onPress={takeOver} isPrimary />
          <Button label={texts.back} shortcut="Escape" onPress={goUp} />
        </div>
        <ReplayActions replay={loop.replay} figures={figures} name={name}>
          {positionOf && <CopyBoard position={() => positionOf(game)} />}
        </ReplayActions>
      </section>
    </main>
  );
}

function KeyLights({ loop }: { loop: ReplayLoop }): JSX.Element {
  const pressed = loop.pressed.value.split(' ');
  const signOf = ({ label, commands: [command] }: GameKey): ComponentChildren => {
    if (command === 'rotate-180') return '180°';
    return hasIcon(command) ? (
      <Icon name={command} />
    ) : command === 'hold' ? (
      <Icon name="swap" />
    ) : (
      say(label).slice(0, 3)
    );
  };
  return (
    <div class="key-lights" aria-hidden="true">
      {keysOf(loop.game).map((key) => (
        <span title={say(key.label)} data-action={key.commands[0]} data-lit={pressed.includes(key.action)}>
          {signOf(key)}
        </span>
      ))}
    </div>
  );
}
