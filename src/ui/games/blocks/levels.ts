import { levelOfBoard, type BlockLevel } from '../../../formats/level/block-level';
import { handlingOf } from '../../../formats/settings/settings';
import { levelTexts } from '../../../locales/en/levels';
import { createBlockGame } from '../../../runtime/blocks/block-game';
import { optionsOfLevel } from '../../../runtime/blocks/level-options';
import { obstaclesOf, shippedLevels } from '../../../runtime/blocks/levels';
import { resolveOptions } from '../../../runtime/blocks/options';
import type { GameLevels } from '../../levels/game-levels';
import { withPersonalTuning } from '../../play/game-setup';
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
