import { levelOfBoard, type BlockLevel } from '../../../formats/block-level';
import { shippedLevels } from '../../../game/levels';
import type { LevelKind } from '../levels/level-kind';
import { BlockEditor } from './block-editor';
import { BoardPreview } from './board-art';
import { blockPlay } from './play';

/** The levels of the falling-block game. */
export const kind: LevelKind<BlockLevel> = {
  ...blockPlay,
  shipped: shippedLevels(),
  blank: levelOfBoard([]),
  Preview: BoardPreview,
  Editor: BlockEditor,
};
