import { canonicalJson } from '../../engine/digest';
import { allAsTargets, checkBlockLevel, embedded, type BlockLevel } from '../../formats/level/block-level';
import { LEVEL } from '../../formats/level/level';
import { headerOf } from '../../formats/reading/versions';
import { usualLevelMode } from '../blocks/level-options';
import { rulesetOf } from '../lists/ruleset-mode';
import { boardAfter, supplyOf } from './boards-along';
import type { JudgedPiece } from './review';

const TOP_ROWS = 3;
const MORE_PIECES = 42;

/** A moment as a puzzle: with the pieces that were in sight, clear the rows that the bot would have. If it clears none, the top rows are the targets, with more pieces. */
export function levelOfPiece(judged: JudgedPiece): BlockLevel {
  const { board, situation, better, played } = judged;
  const { well } = situation;
  const { queue, hold } = supplyOf(judged);
  const { cleared } = boardAfter(judged, (better ?? played).moves);
  const usual = rulesetOf(usualLevelMode());
  const ruleset = canonicalJson(well) === canonicalJson(usual.well) ? null : embedded({ ...usual, well });
  const targets = allAsTargets(board).map((row, index) =>
    (cleared.length === 0 ? index < TOP_ROWS : cleared.includes(board.length - 1 - index))
      ? row
      : '.'.repeat(row.length),
  );
  const dealt = queue + (cleared.length === 0 ? well.pieces.repeat(Math.ceil(MORE_PIECES / well.pieces.length)) : '');
  const supply = { queue: dealt, hold, count: dealt.length + hold.length };
  return checkBlockLevel({ ...headerOf(LEVEL), board, targets, ruleset, supply });
}
