import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { workbenchTexts } from '../../../locales/en/workbench';
import { formatNumber } from '../../../locales/format';
import type { GameLoop } from '../../../player/loop/game-loop';
import type { GameAdapter } from '../../play/game-adapter';
import { Button } from '../../widgets/button';
import { Choice } from '../../widgets/choice';

const SPEEDS = [1, 0.5, 0.25, 0.1];

/** Pause, steps and slow motion. */
export function Transport({
  loop,
  adapter,
  onRestart,
}: {
  loop: GameLoop;
  adapter: GameAdapter;
  onRestart: () => void;
}): JSX.Element {
  const [speed, setSpeed] = useState(1);
  const phase = loop.phase.value;
  useLayoutEffect(() => {
    loop.speed = speed;
  }, [loop, speed]);
  return (
    <div class="transport">
      <div class="tools" data-row>
        <Button
          label={phase === 'paused' ? workbenchTexts.resume : workbenchTexts.pause}
          isPrimary={phase === 'paused'}
          isIdle={phase === 'over'}
          onPress={() => loop.togglePause()}
        />
        <Button label={workbenchTexts.stepTick} isIdle={phase === 'over'} onPress={() => loop.stepUntil(() => true)} />
        <Button
          label={workbenchTexts.stepOne[adapter.steps]}
          isIdle={phase === 'over'}
          onPress={() => loop.stepUntil((events) => events.some(({ name }) => name === adapter.milestones.begins))}
        />
        <Button label={workbenchTexts.restart} isPrimary={phase === 'over'} onPress={onRestart} />
      </div>
      <Choice<number>
        look="tabs"
        label={workbenchTexts.speed}
        options={SPEEDS.map((each) => [each, `${formatNumber(each)}×`])}
        value={speed}
        onChange={setSpeed}
      />
    </div>
  );
}
