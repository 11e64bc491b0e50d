import * as v from 'valibot';
import { Well } from '../../components/resources';
import { shown, type NumberParam } from '../../engine/params';
import { MAX_ROWS, MAX_WIDTH } from '../../geometry/grid';
import { pieceTableOf } from '../../pieces/piece-table';
import { checkPieceLetters } from '../../rulesets/resolve-well';
import { problem } from '../reading/problems';
import { anyText, between, fields, listOf, oneOf, readBy, readShape, text } from '../reading/shape';
import { headerOf } from '../reading/versions';
import { checkRulesetFile, RULESET, type RulesetFile } from '../ruleset/ruleset-file';
import { withoutSeparators } from '../typed-board/typed-supply';
import { LEVEL, LEVEL_FIELDS, type LevelBase } from './level';

/** A board may reach this far above the field, as a fumen's does. */
export const ROWS_OVER_FIELD = 3;

export const SUPPLY_NUMBERS = {
  count: { default: 40, min: 1, max: 1000, unit: 'pieces' },
  seed: { default: 1, min: 0, max: 999_999_999 },
} satisfies Record<string, NumberParam>;

export interface PieceSupply {
  /** How many pieces there are, the one in the hold included. */
  readonly count: number;
  /** Dealt over and over until the count is full. With none, the pieces come from the seed. */
  readonly queue: string;
  /** The letter of a piece that starts in the hold, or nothing. */
  readonly hold: string;
  readonly seed: number;
}

export interface BlockLevel extends LevelBase {
  readonly game: 'blocks';
  /** Top row first, with no empty row on top. */
  readonly board: readonly string[];
  /** As many rows again, with `*` for each cell that is a target. */
  readonly targets: readonly string[];
  readonly supply: PieceSupply;
  /** With none, the rules are Marathon's. */
  readonly ruleset: RulesetFile | null;
}

const Rows = listOf(text(2 * MAX_WIDTH), MAX_ROWS);

/** A piece's letter, and three colours. */
const LONGEST_NAME = 4;

const Shape = fields({
  ...LEVEL_FIELDS,
  game: v.optional(oneOf('blocks'), 'blocks'),
  board: Rows,
  targets: v.optional(Rows),
  supply: v.optional(
    fields({
      count: between(SUPPLY_NUMBERS.count),
      queue: v.optional(
        v.pipe(anyText, v.transform(withoutSeparators), text(SUPPLY_NUMBERS.count.max * LONGEST_NAME)),
        '',
      ),
      hold: v.optional(text(LONGEST_NAME), ''),
      seed: between(SUPPLY_NUMBERS.seed),
    }),
    {},
  ),
  ruleset: v.optional(v.nullable(readBy(checkRulesetFile)), null),
});

export const wellOf = ({ ruleset }: Pick<BlockLevel, 'ruleset'>): Well => ruleset?.well ?? Well.create();

/** The level's queue, dealt over and over up to so many pieces. */
export const dealtOf = (level: BlockLevel, count: number): string =>
  ''.padEnd(count * pieceTableOf(wellOf(level)).nameLength, level.supply.queue);

export const allAsTargets = (board: readonly string[]): string[] => board.map((row) => row.replace(/[^.]/g, '*'));

/** A ruleset as a level carries it: a whole file, with its own version. */
export const embedded = (ruleset: RulesetFile): RulesetFile => ({ ...headerOf(RULESET), ...ruleset });

/** Checks its form. Whether it can be played is another question. With no `targets`, every cell is one. */
export function checkBlockLevel(data: unknown): BlockLevel {
  const level = readShape(LEVEL, Shape, data);
  const { board, targets = allAsTargets(board), supply, ruleset } = level;
  const { width, height, pieces } = wellOf(level);
  const { letters: known, nameLength } = pieceTableOf(wellOf(level));
  const bad = (path: string, allowed: string, got: unknown): Error => problem('badField', path, allowed, shown(got));

  for (const [index, row] of board.entries()) {
    const stranger = Array.from(row).find((letter) => letter !== '.' && !known.includes(letter));
    if (stranger !== undefined) throw bad(`board.${index}`, `made of "." and ${known}`, stranger);
    if (row.length !== width) throw bad(`board.${index}`, `${width} squares long`, row);
  }
  if (targets.length !== board.length) throw bad('targets', `${board.length} rows, as the board is`, targets.length);
  for (const [index, row] of targets.entries()) {
    const isRight = Array.from(row).every((mark, x) => mark === '.' || (mark === '*' && board[index][x] !== '.'));
    if (row.length !== width || !isRight)
      throw bad(`targets.${index}`, '"*" on cells of the board, and "." elsewhere', row);
  }
  const top = board.findIndex((row) => /[^.]/.test(row));
  const rows = top < 0 ? 0 : board.length - top;
  if (rows > height + ROWS_OVER_FIELD) throw problem('tooManyRows', rows, height + ROWS_OVER_FIELD);

  // A small letter is a pentomino only where the well deals that one.
  const asDealt = (letters: string): string =>
    letters.replace(/[iotjlsz]/g, (letter) => (pieces.includes(letter) ? letter : letter.toUpperCase()));
  const [queue, hold] = (['queue', 'hold'] as const).map((name) =>
    checkPieceLetters(`supply.${name}`, asDealt(supply[name]), wellOf(level)),
  );
  if (hold.length > nameLength) throw bad('supply.hold', 'one piece', hold);
  if (queue.length > SUPPLY_NUMBERS.count.max * nameLength)
    throw bad('supply.queue', `at most ${SUPPLY_NUMBERS.count.max} pieces`, queue);

  const lowest = (all: readonly string[]): string[] => all.slice(all.length - rows);
  const trimmed = { board: lowest(board), targets: lowest(targets) };
  return { ...level, ...trimmed, supply: { ...supply, queue, hold }, ruleset: ruleset && embedded(ruleset) };
}

/** A Standard level in which every cell is a target. Unless told otherwise, it has pieces to spare. */
export function levelOfBoard(board: readonly string[], supply: Partial<PieceSupply> = {}): BlockLevel {
  return checkBlockLevel({ ...headerOf(LEVEL), board, supply: { count: 20 + 6 * board.length, ...supply } });
}
