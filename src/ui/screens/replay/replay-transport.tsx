import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { GameAdapter } from '../../flows/game-adapter';
import { formatNumber } from '../../i18n/format';
import { replayTexts } from '../../i18n/replay-texts';
import { texts } from '../../i18n/texts';
import { Choice } from '../../widgets/choice';
import { IconButton } from '../../widgets/icon-button';
import { SPEEDS, type ReplayLoop } from './replay-loop';
import { Scrubber } from './scrubber';

/** After a click, Space should pause, and not press that button again. */
export function refocusTimeline({ detail, target }: MouseEvent): void {
  if (detail > 0 && (target as Element).closest('button'))
    document.querySelector<HTMLElement>('.scrubber input')?.focus({ preventScroll: true });
}

export function transportKeys(loop: ReplayLoop): Record<string, () => void> {
  const changeSpeed = (step: number): void =>
    loop.setSpeed(SPEEDS[SPEEDS.indexOf(loop.speed.value) + step] ?? loop.speed.value);
  return {
    Space: () => loop.togglePause(),
    Enter: () => loop.togglePause(),
    Comma: () => loop.stepPiece(-1),
    Period: () => loop.stepPiece(1),
    Minus: () => changeSpeed(-1),
    Equal: () => changeSpeed(1),
    Home: () => loop.seek(0),
    End: () => loop.seek(loop.endMs),
  };
}

/** The timeline, and the buttons that move along it. */
export function ReplayTransport({ loop, turns }: { loop: ReplayLoop; turns: GameAdapter['turns'] }): JSX.Element {
  const words = replayTexts.turns[turns];
  const isPlaying = loop.phase.value === 'playing';
  const piece = useComputed(() => loop.timeline.starts.findLastIndex((ms) => ms <= loop.timeMs.value) + 1).value;
  return (
    <>
      <Scrubber loop={loop} note={words.count(piece, loop.timeline.starts.length)} />
      <div class="tools" data-row>
        <IconButton icon="back" label={words.back} shortcut="Comma" onPress={() => loop.stepPiece(-1)} />
        <IconButton
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? texts.commands.pause : replayTexts.play}
          shortcut="Space"
          onPress={() => loop.togglePause()}
        />
        <IconButton icon="forward" label={words.forward} shortcut="Period" onPress={() => loop.stepPiece(1)} />
      </div>
      <Choice
        look="tabs"
        label={replayTexts.speed}
        options={SPEEDS.map((speed) => [speed, `${formatNumber(speed)}×`])}
        value={loop.speed.value}
        onChange={(speed) => loop.setSpeed(speed)}
      />
    </>
  );
}
