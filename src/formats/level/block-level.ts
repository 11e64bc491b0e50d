import * as v from 'valibot';
import { Well } from '../../components/resources';
import { shown, type NumberParam } from '../../engine/params';
import { MAX_ROWS, MAX_WIDTH } from '../../geometry/grid';
import { dealBySeed, MAX_PATTERN_PIECES, MAX_PATTERN_TEXT } from '../../pieces/pattern';
import { pieceTableOf } from '../../pieces/piece-table';
import { checkPattern } from '../../rulesets/check-pattern';
import { checkPieceLetters } from '../../rulesets/resolve-well';
import { problem } from '../reading/problems';
import { anyText, between, fields, flag, listOf, oneOf, readBy, readShape, text } from '../reading/shape';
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
  /** In place of the queue: each try draws its own from this, over and over. */
  readonly pattern?: string;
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
  /** For the goal of that name: the squares to fill, as rows like the board's. */
  readonly shape?: readonly string[];
  readonly supply: PieceSupply;
  /** Whether it starts over at once, and keeps a rate of success. */
  readonly drill?: true;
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
  shape: v.optional(Rows),
  drill: v.optional(flag),
  supply: v.optional(
    fields({
      count: between(SUPPLY_NUMBERS.count),
      queue: v.optional(
        v.pipe(
          anyText,
          v.transform((typed) => (hasChoices(typed) ? typed : withoutSeparators(typed))),
          text(SUPPLY_NUMBERS.count.max * LONGEST_NAME),
        ),
        '',
      ),
      pattern: v.optional(text(MAX_PATTERN_TEXT)),
      hold: v.optional(text(LONGEST_NAME), ''),
      seed: between(SUPPLY_NUMBERS.seed),
    }),
    {},
  ),
  ruleset: v.optional(v.nullable(readBy(checkRulesetFile)), null),
});

/** A level's `queue` may be a pattern too, but there a semicolon has always been a mere separator. */
const hasChoices = (queue: string): boolean => /[*[]/.test(queue);

export const wellOf = ({ ruleset }: Pick<BlockLevel, 'ruleset'>): Well => ruleset?.well ?? Well.create();

/** The level's queue, dealt over and over up to so many pieces. A pattern is drawn from by the seed. */
export function dealtOf(level: BlockLevel, count: number, seed = level.supply.seed): string {
  const { queue, pattern } = level.supply;
  if (pattern) return dealBySeed(pattern, wellOf(level).pieces, seed, count).slice(0, count);
  return ''.padEnd(count * pieceTableOf(wellOf(level)).nameLength, queue);
}

/** From the top row that has anything. */
export const withoutEmptyTop = (rows: readonly string[]): string[] =>
  rows.slice(rows.length - 1 - rows.toReversed().findLastIndex((row) => /[^.]/.test(row)));

export const allAsTargets = (board: readonly string[]): string[] => board.map((row) => row.replace(/[^.]/g, '*'));

/** A ruleset as a level carries it: a whole file, with its own version. */
export const embedded = (ruleset: RulesetFile): RulesetFile => ({ ...headerOf(RULESET), ...ruleset });

/** Checks its form. Whether it can be played is another question. With no `targets`, every cell is one. */
export function checkBlockLevel(data: unknown): BlockLevel {
  const { drill, shape: drawn = [], ...level } = readShape(LEVEL, Shape, data);
  const { board, targets = allAsTargets(board), ruleset } = level;
  const { pattern = hasChoices(level.supply.queue) ? level.supply.queue : '', ...supply } = level.supply;
  const shape = withoutEmptyTop(drawn);
  const { width, height, pieces } = wellOf(level);
  const { letters: known, nameLength } = pieceTableOf(wellOf(level));
  const bad = (path: string, allowed: string, got: unknown): Error => problem('badField', path, allowed, shown(got));

  for (const [name, all] of Object.entries({ board, shape: drawn }))
    for (const [index, row] of all.entries()) {
      const stranger = Array.from(row).find((letter) => letter !== '.' && !known.includes(letter));
      if (stranger !== undefined) throw bad(`${name}.${index}`, `made of "." and ${known}`, stranger);
      if (row.length !== width) throw bad(`${name}.${index}`, `${width} squares long`, row);
    }
  if (shape.length > height + ROWS_OVER_FIELD) throw problem('tooManyRows', shape.length, height + ROWS_OVER_FIELD);
  if (pattern && supply.queue && supply.queue !== pattern)
    throw bad('supply.queue', 'left out beside a pattern', supply.queue);
  if (pattern) checkPattern('supply.pattern', pattern, wellOf(level));
  if (pattern) supply.queue = '';
  if (targets.length !== board.length) throw bad('targets', `${board.length} rows, as the board is`, targets.length);
  for (const [index, row] of targets.entries()) {
    const isRight = Array.from(row).every((mark, x) => mark === '.' || (mark === '*' && board[index][x] !== '.'));
    if (row.length !== width || !isRight)
      throw bad(`targets.${index}`, '"*" on cells of the board, and "." elsewhere', row);
  }
  const rows = withoutEmptyTop(board).length;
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
  // What is not used is left out, so that the levels of earlier releases keep their keys.
  return {
    ...level,
    ...trimmed,
    ...(shape.length > 0 && { shape }),
    ...(drill && { drill }),
    supply: { ...supply, queue, hold, ...(pattern && { pattern }) },
    ruleset: ruleset && embedded(ruleset),
  };
}

/** A Standard level in which every cell is a target. Unless told otherwise, it has pieces to spare. */
export function levelOfBoard(board: readonly string[], supply: Partial<PieceSupply> = {}): BlockLevel {
  return checkBlockLevel({ ...headerOf(LEVEL), board, supply: { count: 20 + 6 * board.length, ...supply } });
}

/** Its first pieces as a pattern, the one in the hold first. Empty if they are random. */
export function patternOfLevel(level: BlockLevel): string {
  const { queue, pattern, hold, count } = level.supply;
  if (pattern) return pattern.replace(/(^|[;\n])(?=[^;\n]*[^;\s])/g, hold ? `$1${hold},` : '$1');
  return queue && hold + dealtOf(level, Math.min(count - hold.length, MAX_PATTERN_PIECES - 1));
}
