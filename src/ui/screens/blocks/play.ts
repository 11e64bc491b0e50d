import type { BlockLevel } from '../../../formats/block-level';
import { boardKeyOf } from '../../../formats/level';
import { createLiveGame } from '../../../game/game';
import { optionsOfLevel } from '../../../game/level-options';
import { obstaclesOf } from '../../../game/levels';
import { Timeline } from '../../../game/timeline';
import { resolveRules } from '../../../modes/support/resolved-rules';
import { personalOptions, uses } from '../../state/play-style';
import type { LevelTag } from '../../state/route';
import { settings } from '../../state/saves';
import { startRound } from '../../state/start-game';
import { levelTexts } from '../../texts/level-texts';
import type { LevelKind } from '../levels/level-kind';

function play(level: BlockLevel, tag: LevelTag): Promise<void> {
  const options = optionsOfLevel(level);
  const { mode } = options;
  const { drops, preview, startLevel } = settings.value;
  const board = { key: boardKeyOf(level), rankedBy: 'time' } as const;
  const challenge = {
    style: { mode: mode.name, drops, preview, startLevel },
    mode,
    rules: {},
    resolvedRules: resolveRules(mode),
    board,
  };
  return startRound(board, () => {
    const game = createLiveGame({ ...options, ...personalOptions(challenge, settings.value, null) });
    return {
      game,
      timeline: tag.isTest ? new Timeline(game) : null,
      challenge,
      level: tag,
      isPractice: tag.isTest,
      opening: uses(challenge, 'time-limit') && !tag.isTest ? 'countdown' : 'at-once',
      again: () => void play(level, tag),
    };
  });
}

export const blockPlay: Pick<
  LevelKind<BlockLevel>,
  'game' | 'play' | 'obstaclesOf' | 'describeGoal' | 'describeSupply'
> = {
  game: 'blocks',
  play,
  obstaclesOf: (level) => obstaclesOf(level).map((obstacle) => levelTexts.blocks.obstacles[obstacle]),
  describeGoal: ({ goal }) => levelTexts.blocks.goals[goal.kind](goal),
  describeSupply: ({ supply, ruleset }) => levelTexts.blocks.supply(supply.count, ruleset !== null),
};
