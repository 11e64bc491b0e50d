import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameDisplay } from '../../../player/game-display';
import type { LoopView, Phase } from '../../../player/loop/loop-view';
import { Player } from '../../../player/player';
import { createDemoGame } from '../../../runtime/blocks/sample-games';
import { SKYLINE } from '../../widgets/skyline';

/** It only moves a cell at a time, so it needs no more pictures than this. */
const FRAME_MS = 80;

/** A game that moves on by one picture each time that it is nudged, and has no effects. */
function createDemo(): LoopView {
  const game = createDemoGame(SKYLINE.slice(-3).map((row) => row.slice(0, 10) + row.slice(-10)));
  return {
    game,
    phase: signal<Phase>('playing'),
    nudges: signal(0),
    isRunning: false,
    countdownLeftMs: 0,
    frame() {
      game.advance(FRAME_MS);
      return [];
    },
    draw: game.frame,
    pause: () => undefined,
  };
}

/** The autoplayer in a wide, dim well. */
export function Demo({ display }: { display: GameDisplay }): JSX.Element {
  const [view] = useState(createDemo);
  useLayoutEffect(() => {
    const timer = setInterval(() => document.hidden || view.nudges.value++, FRAME_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="demo" aria-hidden="true">
      <Player display={display} view={view} layout="bare" isSilent />
    </div>
  );
}
