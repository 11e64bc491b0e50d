import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { texts } from '../../../locales/en/core';
import { replayTexts } from '../../../locales/en/replays';
import { formatNumber } from '../../../locales/format';
import type { GameAdapter } from '../../play/game-adapter';
import { IconButton } from '../../widgets/button';
import { Choice } from '../../widgets/choice';
import { SPEEDS, type Playhead } from './playhead';
import { Scrubber } from './scrubber';

/** After a click, Space should pause, and not press that button again. */
export function refocusTimeline({ detail, target }: MouseEvent): void {
  if (detail > 0 && (target as Element).closest('button'))
    document.querySelector<HTMLElement>('.scrubber input')?.focus({ preventScroll: true });
}

export function transportKeys(playhead: Playhead): Record<string, () => void> {
  const changeSpeed = (step: number): void =>
    playhead.setSpeed(SPEEDS[SPEEDS.indexOf(playhead.speed.value) + step] ?? playhead.speed.value);
  return {
    Space: () => playhead.togglePause(),
    Enter: () => playhead.togglePause(),
    Comma: () => playhead.stepPiece(-1),
    Period: () => playhead.stepPiece(1),
    Minus: () => changeSpeed(-1),
    Equal: () => changeSpeed(1),
    Home: () => playhead.seek(0),
    End: () => playhead.seek(playhead.endMs),
  };
}

/** The timeline, and the buttons that move along it. */
export function ReplayTransport({ playhead, steps }: { playhead: Playhead; steps: GameAdapter['steps'] }): JSX.Element {
  const words = replayTexts.steps[steps];
  const isPlaying = playhead.loop.phase.value === 'playing';
  const piece = useComputed(
    () => playhead.timeline.starts.findLastIndex((ms) => ms <= playhead.timeMs.value) + 1,
  ).value;
  return (
    <>
      <Scrubber playhead={playhead} note={words.count(piece, playhead.timeline.starts.length)} />
      <div class="tools" data-row>
        <IconButton icon="back" label={words.back} shortcut="Comma" onPress={() => playhead.stepPiece(-1)} />
        <IconButton
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? texts.commands.pause : replayTexts.play}
          shortcut="Space"
          onPress={() => playhead.togglePause()}
        />
        <IconButton icon="forward" label={words.forward} shortcut="Period" onPress={() => playhead.stepPiece(1)} />
      </div>
      <Choice
        look="tabs"
        label={replayTexts.speed}
        options={SPEEDS.map((speed) => [speed, `${formatNumber(speed)}×`])}
        value={playhead.speed.value}
        onChange={(speed) => playhead.setSpeed(speed)}
      />
    </>
  );
}
