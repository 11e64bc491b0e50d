import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { createLiveGame } from '../../game/game';
import { findSystem } from '../../modes/support/system-catalogue';
import { SKYLINE } from '../art/skyline';
import type { Stage } from '../stage/stage';
import { WellView } from './well-view';

/** It only moves a cell at a time, so it needs no more pictures than this. */
const FRAME_MS = 80;

/** The autoplayer in a wide, dim well. */
export function Demo({ stage }: { stage: Stage }): JSX.Element {
  const [game] = useState(() =>
    createLiveGame({
      mode: 'zen',
      board: SKYLINE.slice(-3).map((row) => row.slice(0, 10) + row.slice(-10)),
      systems: (list) => [...list, findSystem('autoplay')],
      rules: { width: 20, height: 12, startLevel: 8, pace: 0.6, ghost: false },
    }),
  );
  useLayoutEffect(() => {
    const paint = (): void => {
      game.frame();
      stage.paint(game.world, [], performance.now());
    };
    const timer = setInterval(() => {
      if (document.hidden) return;
      game.advance(FRAME_MS);
      paint();
    }, FRAME_MS);
    paint();
    return () => clearInterval(timer);
  }, [game, stage]);

  return (
    <div class="demo" aria-hidden="true">
      <WellView stage={stage} well={game.resolvedRules.well} />
    </div>
  );
}
