import { levelOfBoard, type BlockLevel } from '../../../formats/level/block-level';
import { levelTexts } from '../../../locales/en/levels';
import { fullGoal } from '../../../rulesets/goals';
import { obstaclesOf, shippedDrills, shippedLevels } from '../../../runtime/blocks/levels';
import { randomSeed } from '../../../runtime/seed';
import type { GameLevels } from '../../levels/game-levels';
import { useBlockEditor } from './block-editor';
import { BoardPreview } from './board-art';
import { gameOfLevel } from './level-game';

export const blockLevels: GameLevels<BlockLevel> = {
  game: 'blocks',
  shipped: [...shippedLevels(), ...shippedDrills()],
  blank: levelOfBoard([]),
  Preview: BoardPreview,
  useEditor: useBlockEditor,
  describeGoal: ({ goal }) => levelTexts.blocks.goals[goal.kind](fullGoal(goal)),
  describeSupply: ({ supply, ruleset }) => levelTexts.blocks.supply(supply.count, ruleset !== null),
  obstaclesOf: (level) => obstaclesOf(level).map((obstacle) => levelTexts.blocks.obstacles[obstacle]),
  createGame: (level, seed = level.supply.pattern ? randomSeed() : level.supply.seed) =>
    gameOfLevel(level, { seed, showsMirror: false }),
  playDrill: async (level, tag) => (await import('./play-drill')).playDrill(level, tag),
};
