import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { problem } from '../../../formats/problems';
import { viewOf, type GameView } from '../../../game/view';
import { hasIcon, Icon } from '../../art/icon';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { Button } from '../../parts/button';
import { Choice } from '../../parts/choice';
import { CopyBoard } from '../../parts/copy-board';
import { IconButton } from '../../parts/icon-button';
import { describeOutcome, wordsFor } from '../../parts/style-choices';
import type { Stage } from '../../stage/stage';
import type { GameFigures } from '../../state/keep-game';
import { actionsOf, type Challenge } from '../../state/play-style';
import { playFrom } from '../../state/resume-game';
import type { Table } from '../../state/table';
import { texts } from '../../texts/texts';
import { replayTexts } from '../../texts/replay-texts';
import { formatNumber } from '../../texts/format';
import { reasonOf } from '../../texts/reason';
import { Arena } from '../game/arena';
import { Keepsakes } from './keepsakes';
import { Scrubber } from './scrubber';
import { SPEEDS, type Viewing } from './viewing';

interface ReplayScreenProps {
  readonly viewing: Viewing;
  readonly challenge: Challenge;
  readonly stage: Stage;
  readonly table?: Table;
  readonly figures: GameFigures;
  readonly mismatchAtMs: number | null;
  readonly onLeave: () => void;
}

/** After a click, Space should pause, and not press that button again. */
function refocusAfterMouse({ detail, target }: MouseEvent): void {
  if (detail > 0 && (target as Element).closest('button'))
    document.querySelector<HTMLElement>('.scrubber input')?.focus({ preventScroll: true });
}

const positionOf = ({ board, active, next, hold }: GameView): [string[], string, string] => [
  board,
  (active?.piece ?? '') + next.join(''),
  hold ?? '',
];

export function ReplayScreen(props: ReplayScreenProps): JSX.Element {
  const { viewing, challenge, table, stage, figures, mismatchAtMs, onLeave } = props;
  const turns = replayTexts.turns[table ? 'shots' : 'pieces'];
  const isPlaying = viewing.phase.value === 'playing';
  const piece = useComputed(() => viewing.timeline.starts.findLastIndex((ms) => ms <= viewing.timeMs.value) + 1).value;
  const togglePause = (): void => viewing.togglePause();
  const changeSpeed = (step: number): void => {
    viewing.speed.value = SPEEDS[SPEEDS.indexOf(viewing.speed.value) + step] ?? viewing.speed.value;
  };
  const takeOver = (): void => {
    viewing.pause();
    const timeMs = viewing.timeMs.peek();
    // Once the game is over, the last piece is the nearest thing left to play.
    const isOver = timeMs >= viewing.endMs && figures.status !== 'playing';
    const fromMs = isOver ? (viewing.timeline.starts.findLast((ms) => ms < timeMs) ?? 0) : timeMs;
    void playFrom(viewing.replay, challenge, fromMs);
  };

  useScreenKeys({
    Escape: onLeave,
    Space: togglePause,
    Enter: togglePause,
    Comma: () => viewing.stepPiece(-1),
    Period: () => viewing.stepPiece(1),
    Minus: () => changeSpeed(-1),
    Equal: () => changeSpeed(1),
    Home: () => viewing.seek(0),
    End: () => viewing.seek(viewing.endMs),
    KeyT: takeOver,
  });

  return (
    <main class="replay">
      {table ? <table.Arena show={viewing} /> : <Arena show={viewing} stage={stage} challenge={challenge} />}
      <section class="card deck" onClick={refocusAfterMouse}>
        <div class="heading">
          <h1>
            <bdi>{replayTexts.title(wordsFor(challenge.mode).name)}</bdi>
          </h1>
          <p class="note">{describeOutcome(challenge.board.rankedBy, figures)}</p>
        </div>
        {mismatchAtMs !== null && (
          <p class="warning" role="alert">
            {reasonOf(problem('mismatch', mismatchAtMs))} {replayTexts.mismatch}
          </p>
        )}
        <KeyLights viewing={viewing} challenge={challenge} table={table} />
        <Scrubber viewing={viewing} note={turns.count(piece, viewing.timeline.starts.length)} />
        <div class="tools" data-row>
          <IconButton icon="back" label={turns.back} shortcut="Comma" onPress={() => viewing.stepPiece(-1)} />
          <IconButton
            icon={isPlaying ? 'pause' : 'play'}
            label={isPlaying ? texts.commands.pause : replayTexts.play}
            shortcut="Space"
            onPress={togglePause}
          />
          <IconButton icon="forward" label={turns.forward} shortcut="Period" onPress={() => viewing.stepPiece(1)} />
        </div>
        <Choice
          look="tabs"
          label={replayTexts.speed}
          options={SPEEDS.map((speed) => [speed, `${formatNumber(speed)}×`])}
          value={viewing.speed.value}
          onChange={(speed) => (viewing.speed.value = speed)}
        />
        <div class="tools" data-row>
          <Button label={replayTexts.takeOver} shortcut="KeyT" onPress={takeOver} isPrimary />
          <Button label={texts.back} shortcut="Escape" onPress={onLeave} />
        </div>
        <Keepsakes replay={viewing.replay} figures={figures} name={wordsFor(challenge.mode).name}>
          {!table && <CopyBoard position={() => positionOf(viewOf(viewing.game.world))} />}
        </Keepsakes>
      </section>
    </main>
  );
}

function KeyLights({
  viewing,
  challenge,
  table,
}: Pick<ReplayScreenProps, 'viewing' | 'challenge' | 'table'>): JSX.Element {
  const pressed = viewing.pressed.value.split(' ');
  return (
    <div class="key-lights" aria-hidden="true">
      {(table ? (['left', 'right', 'hard-drop', 'hold'] as const) : actionsOf(challenge)).map((action) => (
        <span
          title={table ? undefined : texts.commands[action]}
          data-action={action}
          data-lit={pressed.includes(table?.actions[action] ?? action)}
        >
          {hasIcon(action) ? <Icon name={action} /> : action === 'hold' ? <Icon name="swap" /> : '180°'}
        </span>
      ))}
    </div>
  );
}
