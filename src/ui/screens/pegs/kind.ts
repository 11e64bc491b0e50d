import type { PegLevel } from '../../../formats/peg-level';
import { pegLevelOf, shippedPegLevels } from '../../../game/pegs/peg-levels';
import { shatter } from '../../../game/pegs/shatter';
import { pegTexts } from '../../texts/peg-texts';
import type { LevelKind } from '../levels/level-kind';
import { PegPreview } from './item-art';
import { PegEditor } from './peg-editor';
import { pegPlay } from './play';
import { loadPegTable } from './table';

/** The levels of Pegs. */
export const kind: LevelKind<PegLevel> = {
  ...pegPlay,
  shipped: shippedPegLevels(),
  blank: pegLevelOf({}),
  Preview: PegPreview,
  Editor: PegEditor,
  load: loadPegTable,
  fromStack: (board) => ({ ...shatter(board), name: pegTexts.shattered }),
};
