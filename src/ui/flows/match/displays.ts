import { createBlockDisplay } from '../../../player/block-display';
import type { GameDisplay } from '../../../player/game-display';
import { appearance } from '../../stores/appearance';
import { once } from '../../stores/once';
import { loadModeAdapter } from '../game-adapter';

/** One for each of two boards. */
export const twoDisplays = once((): Promise<GameDisplay[]> =>
  Promise.all([loadModeAdapter().then(({ display }) => display), createBlockDisplay(appearance)]),
);
