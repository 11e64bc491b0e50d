// The whole public interface of cellfall/pegs. What is exported here is a promise for good.
import { checkKeys, refusal } from '../../engine/params';
import type { Level } from '../../formats/level/level-file';
import { checkPegLevel, type PegLevel } from '../../formats/level/peg-level';
import type { PegReplay } from '../../formats/replay/replay';
import { checkReplay } from '../../formats/replay/replay-file';
import { loadPhysics } from '../../physics/rapier';
import { playChecked } from '../replay/play-replay';
import { createLivePegGame, pegGameAtStart, type PegGame } from './peg-game';
import { pegObstaclesOf, shippedPegLevels, type PegObstacle } from './peg-levels';

export type { PegGame, PegLevel, PegReplay };
export type { PegView } from './peg-view';

/** The levels that come with the game, in order. */
export const levels: readonly PegLevel[] = shippedPegLevels();

function describe(obstacle: PegObstacle): string {
  if (obstacle.kind === 'unreachable') return `its pegs give only ${obstacle.most} points`;
  if (obstacle.kind === 'no-system') return `nothing in its list does the job of "${obstacle.name}"`;
  const place = {
    'off-board': 'is off the board',
    'cannon-lane': "is in the cannon's lane",
    'bucket-lane': "is in the bucket's lane",
    overlap: 'overlaps another',
  };
  return 'item' in obstacle
    ? `items.${obstacle.item} ${place[obstacle.kind]}`
    : `it has ${obstacle.kind.replace('-', ' ')}`;
}

/** Starts a game: of the first level and with seed 1, unless told otherwise. Call `dispose` when it is done with. */
export async function createPegGame(
  options: { readonly level?: Level; readonly seed?: number } = {},
): Promise<PegGame> {
  checkKeys('createPegGame', options, ['level', 'seed']);
  const { level = levels[0], seed = 1 } = options;
  if (!Number.isSafeInteger(seed)) throw refusal('seed', 'a whole number', seed);
  if ('board' in Object(level)) throw new Error('This is a level of the falling-block game. Play it with createGame.');
  const checked = checkPegLevel(level);
  await loadPhysics();
  const obstacles = pegObstaclesOf(checked);
  if (obstacles.length > 0) throw new Error(`This level can't be played: ${obstacles.map(describe).join(', and ')}.`);
  return createLivePegGame(checked, seed);
}

/** Plays a replay, and returns the game at that time, which can be played on. It throws if a hash differs. */
export async function playPegReplay(replay: PegReplay, options: { readonly untilMs?: number } = {}): Promise<PegGame> {
  checkKeys('playPegReplay', options, ['untilMs']);
  const checked = checkReplay(replay);
  if (!('level' in checked)) throw new Error('This is a replay of the falling-block game. Play it with playReplay.');
  await loadPhysics();
  return playChecked(checked, pegGameAtStart(checked), options.untilMs);
}
