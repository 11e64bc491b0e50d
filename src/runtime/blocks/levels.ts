import { Piece } from '../../components/piece';
import { Target } from '../../components/progress';
import { MAX_PARAM_TEXT } from '../../engine/params';
import { checkBlockLevel, type BlockLevel } from '../../formats/level/block-level';
import { hasTargets } from '../../rulesets/goals';
import { readShipped } from '../lists/ruleset-mode';
import { canBeSolved } from '../solver/puzzle';
import type { BlockGame, Game } from './block-game';
import { createGame } from './create-game';

const SHIPPED_FILES = import.meta.glob('../../modes/levels/*.json', { eager: true, import: 'default' });

const DRILL_FILES = import.meta.glob('../../modes/drills/*.json', { eager: true, import: 'default' });

/** In the order of their files' names. */
export const shippedLevels = (): BlockLevel[] => readShipped(SHIPPED_FILES, checkBlockLevel);
export const shippedDrills = (): BlockLevel[] => readShipped(DRILL_FILES, checkBlockLevel);

type Obstacle =
  'no-shape' | 'large-shape' | 'beyond-solver' | 'no-targets' | 'blocked-spawn' | 'no-pieces' | 'no-move-needed';

/** Each square of a shape, and of its mirror image, is an entity. */
const MOST_WANTED = 400;

/** A stack of untouched pieces tops out well within this, whatever the delays. */
const IDLE_DROPS = 60;
const LONGEST_WAIT_MS = 12_000;

/** Why a level can't be played. It is found by starting it, so it holds under any ruleset. */
export function obstaclesOf(level: BlockLevel): Obstacle[] {
  const shape = level.goal.kind === 'shape' && (level.shape ?? []).join('/');
  if (shape === '') return ['no-shape'];
  if (shape && (shape.length > MAX_PARAM_TEXT || shape.replace(/[./]/g, '').length > MOST_WANTED))
    return ['large-shape'];
  const game = createGame({ level, handling: { lockGuardMs: 0, bounceGuardMs: 0 } });
  const { world } = game;
  const obstacles: Obstacle[] = [];
  if (hasTargets(level.goal.kind) && world.all(Target).length === 0) obstacles.push('no-targets');
  if (level.drill && !canBeSolved(game as BlockGame, level.goal)) obstacles.push('beyond-solver');
  if (world.all(Piece).length === 0) obstacles.push(world.clock.status === 'lost' ? 'blocked-spawn' : 'no-pieces');
  // One lucky queue says nothing of the others.
  if (obstacles.length === 0 && !level.supply.pattern && isWonIdly(game)) obstacles.push('no-move-needed');
  game.dispose();
  return obstacles;
}

/** Drops each piece just as it comes. */
function isWonIdly(game: Game): boolean {
  const { world } = game;
  for (let drops = 0; drops < IDLE_DROPS && world.clock.status === 'playing'; drops++) {
    game.press('hard-drop');
    game.release('hard-drop');
    game.advance(2);
    for (let waitedMs = 0; world.all(Piece).length === 0 && waitedMs < LONGEST_WAIT_MS; waitedMs += 20)
      game.advance(20);
    if (world.all(Piece).length === 0) break;
  }
  return world.clock.status === 'won';
}
