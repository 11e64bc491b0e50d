import {
  allAsTargets,
  embedded,
  ROWS_OVER_FIELD,
  wellOf,
  withoutEmptyTop,
  type BlockLevel,
} from '../../../formats/level/block-level';
import type { RulesetFile } from '../../../formats/ruleset/ruleset-file';
import { COLOR_LETTERS, type Square } from '../../../geometry/shapes';
import type { Pattern } from '../../../pieces/pattern';
import { inFullColor, isPieceOf, piecesIn, pieceTableOf } from '../../../pieces/piece-table';
import { checkPattern } from '../../../rulesets/check-pattern';

// Each edit gives a new level that is valid, so whatever the editor holds can be saved and loaded.

/** Null is an empty square. One that `isWanted` is no cell, but a square of the shape to build. */
type Paint = { readonly letter: string; readonly isTarget: boolean; readonly isWanted?: boolean } | null;

/** A level leaves out a field that it does not use. */
export function withField<T extends object, Name extends keyof T>(data: T, name: Name, value: T[Name]): T {
  return Object.fromEntries(Object.entries({ ...data, [name]: value }).filter(([, each]) => each !== undefined)) as T;
}

export const rowsOf = (level: BlockLevel): number => wellOf(level).height + ROWS_OVER_FIELD;

export function paintAt({ board, targets, shape = [] }: BlockLevel, { x, y }: Square): Paint {
  const [letter, mark, wanted] = [board, targets, shape].map((rows) => (y >= 0 && rows.at(-1 - y)?.charAt(x)) || '.');
  if (letter !== '.') return { letter, isTarget: mark === '*' };
  return wanted === '.' ? null : { letter: wanted, isTarget: false, isWanted: true };
}

function redrawn(level: BlockLevel, paintOf: (square: Square) => Paint): BlockLevel {
  const rows = Array.from({ length: rowsOf(level) }, (_, y) =>
    Array.from({ length: wellOf(level).width }, (_, x) => paintOf({ x, y })),
  );
  const textOf = (markOf: (paint: NonNullable<Paint>) => string | false): string[] =>
    rows.map((row) => row.map((paint) => (paint && markOf(paint)) || '.').join('')).reverse();
  const board = withoutEmptyTop(textOf(({ letter, isWanted }) => !isWanted && letter));
  const shape = withoutEmptyTop(textOf(({ letter, isWanted = false }) => isWanted && letter));
  const targets = textOf(({ isTarget, isWanted }) => isTarget && !isWanted && '*').slice(rows.length - board.length);
  return withField({ ...level, board, targets }, 'shape', shape.length > 0 ? shape : undefined);
}

export function painted(level: BlockLevel, at: Square, paint: Paint): BlockLevel {
  return redrawn(level, (square) => (square.x === at.x && square.y === at.y ? paint : paintAt(level, square)));
}

export function withRowFilled(level: BlockLevel, hole: Square, paint: Paint): BlockLevel {
  return redrawn(level, (square) =>
    square.y !== hole.y ? paintAt(level, square) : square.x === hole.x ? null : paint,
  );
}

const TWINS = ['JL', 'SZ', 'fe', 'lj', 'nm', 'pq', 'yr', 'zs'];

/** A fixed queue is mirrored too, so that the solution still works. */
export function mirrored(level: BlockLevel): BlockLevel {
  const { supply } = level;
  const twins = TWINS.filter((pair) => !wellOf(level).colors || pair === pair.toUpperCase());
  const twinOf = (letter: string): string => twins.find((pair) => pair.includes(letter))?.replace(letter, '') ?? letter;
  const flipped = redrawn(level, ({ x, y }) => {
    const paint = paintAt(level, { x: wellOf(level).width - 1 - x, y });
    return paint && { ...paint, letter: twinOf(paint.letter) };
  });
  return {
    ...flipped,
    supply: {
      ...supply,
      queue: onlyPieces(level, supply.queue.replace(/./g, twinOf)),
      ...(supply.pattern && { pattern: supply.pattern.replace(/[JLSZ]/gi, (letter) => twinOf(letter.toUpperCase())) }),
      hold: onlyPieces(level, supply.hold.replace(/./, twinOf)),
    },
  };
}

/** What leaves by one side comes in by the other. What leaves by the top or the floor is gone. */
export function shifted(level: BlockLevel, by: Square): BlockLevel {
  const { width } = wellOf(level);
  return redrawn(level, ({ x, y }) => paintAt(level, { x: (x - by.x + width) % width, y: y - by.y }));
}

export const cleared = (level: BlockLevel): BlockLevel => redrawn(level, () => null);

/** Makes every cell a target, or none if they all are. */
export function withAllMarked(level: BlockLevel): BlockLevel {
  const all = allAsTargets(level.board);
  return {
    ...level,
    targets: String(all) === String(level.targets) ? all.map((row) => row.replaceAll('*', '.')) : all,
  };
}

/** Some typed text, piece by piece. A small letter is a pentomino or a colour only where the well has that one. */
export function typedPieces(level: BlockLevel, typed: string): { name: string; isPiece: boolean }[] {
  const [well, table] = [wellOf(level), pieceTableOf(wellOf(level))];
  const small = well.pieces + (well.colors ? COLOR_LETTERS : '');
  const cased = Array.from(
    typed,
    (letter) =>
      [letter, letter.toUpperCase(), letter.toLowerCase()].find(
        (each) => small.includes(each) && (well.colors ?? each === letter),
      ) ?? letter.toUpperCase(),
  );
  return piecesIn(table, inFullColor(cased.join(''), well)).map((name) => ({
    name,
    isPiece: isPieceOf(table, name, well.width),
  }));
}

/** What is wrong with a pattern, if it is none for the level's well. */
export function patternIn(level: BlockLevel, text: string): Pattern | Error {
  try {
    return checkPattern('queue', text, wellOf(level));
  } catch (error) {
    return error as Error;
  }
}

export const onlyPieces = (level: BlockLevel, typed: string): string =>
  typedPieces(level, typed)
    .flatMap(({ name, isPiece }) => (isPiece ? name : []))
    .join('');

/** The board is cut to the new well, cells of pieces that it lacks turn grey, and those that don't fit it leave the queue. */
export function withRuleset(level: BlockLevel, ruleset: RulesetFile | null): BlockLevel {
  const next = { ...level, ruleset: ruleset && embedded(ruleset) };
  const fitting = (letters: string): string => onlyPieces(next, letters);
  const supply = {
    ...withField(
      level.supply,
      'pattern',
      patternIn(next, level.supply.pattern ?? '') instanceof Error ? undefined : level.supply.pattern,
    ),
    queue: fitting(level.supply.queue),
    hold: typedPieces(next, fitting(level.supply.hold)).at(0)?.name ?? '',
  };
  const { letters } = pieceTableOf(wellOf(next));
  return redrawn({ ...next, supply }, (square) => {
    const paint = paintAt(level, square);
    return paint && !letters.includes(paint.letter) ? { ...paint, letter: 'X' } : paint;
  });
}
