import { levelOfBoard, type BlockLevel } from '../../../formats/block-level';
import { handlingOf } from '../../../formats/settings';
import { createBlockGame } from '../../../game/block-game';
import { optionsOfLevel } from '../../../game/level-options';
import { obstaclesOf, shippedLevels } from '../../../game/levels';
import { resolveOptions } from '../../../game/options';
import { withPersonalTuning } from '../../flows/game-setup';
import type { GameLevels } from '../../flows/levels/game-levels';
import { levelTexts } from '../../../locales/en/levels';
import { settings } from '../../stores/saves';
import { useBlockEditor } from './block-editor';
import { BoardPreview } from './board-art';

export const blockLevels: GameLevels<BlockLevel> = {
  game: 'blocks',
  shipped: shippedLevels(),
  blank: levelOfBoard([]),
  Preview: BoardPreview,
  useEditor: useBlockEditor,
  describeGoal: ({ goal }) => levelTexts.blocks.goals[goal.kind](goal),
  describeSupply: ({ supply, ruleset }) => levelTexts.blocks.supply(supply.count, ruleset !== null),
  obstaclesOf: (level) => obstaclesOf(level).map((obstacle) => levelTexts.blocks.obstacles[obstacle]),
  createGame(level) {
    const start = resolveOptions({ ...optionsOfLevel(level), handling: handlingOf(settings.peek()) });
    return createBlockGame({ ...start, rules: withPersonalTuning(start.rules, null) });
  },
};
