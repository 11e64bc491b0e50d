import { Piece } from '../components/piece';
import { Target } from '../components/progress';
import { checkBlockLevel, type BlockLevel } from '../formats/block-level';
import { createGame } from './create-game';

const SHIPPED_FILES = import.meta.glob('../modes/levels/*.json', { eager: true, import: 'default' });

/** In the order of their files' names. */
export const shippedLevels = (): BlockLevel[] => Object.values(SHIPPED_FILES).map(checkBlockLevel);

type Obstacle = 'no-targets' | 'blocked-spawn' | 'no-pieces';

/** Why a level can't be played. It is found by starting it, so it holds under any ruleset. */
export function obstaclesOf(level: BlockLevel): Obstacle[] {
  const game = createGame({ level });
  const { world } = game;
  const obstacles: Obstacle[] = [];
  if (level.goal.kind !== 'beat-the-score' && world.all(Target).length === 0) obstacles.push('no-targets');
  if (world.all(Piece).length === 0) obstacles.push(world.clock.status === 'lost' ? 'blocked-spawn' : 'no-pieces');
  game.dispose();
  return obstacles;
}
