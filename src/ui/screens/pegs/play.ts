import { boardKeyOf } from '../../../formats/level';
import type { PegLevel } from '../../../formats/peg-level';
import { LEVEL_PREFIX } from '../../../modes/support/mode';
import { createLivePegGame } from '../../../game/pegs/peg-game';
import { pegObstaclesOf, type PegObstacle } from '../../../game/pegs/peg-levels';
import { challengeOfReplay } from '../../state/play-style';
import type { LevelTag } from '../../state/route';
import { startRound } from '../../state/start-game';
import { pegTexts } from '../../texts/peg-texts';
import { reasonOf } from '../../texts/reason';
import type { LevelKind } from '../levels/level-kind';
import { loadPegTable } from './table';

function play(level: PegLevel, tag: LevelTag): Promise<void> {
  const board = { key: boardKeyOf(level), rankedBy: 'time' } as const;
  return startRound(board, async () => {
    const table = await loadPegTable();
    // The seed is fixed, so that the same shots always do the same.
    const game = createLivePegGame(level, 1);
    const challenge = { ...challengeOfReplay(LEVEL_PREFIX + level.name, game), board };
    return {
      game,
      table,
      timeline: null,
      challenge,
      level: tag,
      isPractice: tag.isTest,
      opening: 'at-once',
      again: () => void play(level, tag),
    };
  });
}

function describe(obstacle: PegObstacle): string {
  if ('item' in obstacle) return pegTexts.misplaced[obstacle.kind];
  if ('most' in obstacle) return pegTexts.unreachable(obstacle.most);
  return 'name' in obstacle ? pegTexts.lacks(obstacle.name) : pegTexts.obstacles[obstacle.kind];
}

function obstaclesOf(level: PegLevel): string[] {
  try {
    return pegObstaclesOf(level).map(describe);
  } catch (error) {
    return [reasonOf(error)];
  }
}

export const pegPlay: Pick<LevelKind<PegLevel>, 'game' | 'play' | 'obstaclesOf' | 'describeGoal' | 'describeSupply'> = {
  game: 'pegs',
  play,
  obstaclesOf,
  describeGoal: ({ goal }) => pegTexts.goals[goal.kind](goal),
  describeSupply: ({ ammo }) => pegTexts.supply(ammo.grey, ammo.spooky),
};
