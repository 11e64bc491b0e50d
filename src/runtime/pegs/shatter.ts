import { ITEM_NUMBERS, type PegLevel } from '../../formats/level/peg-level';
import { BOARD, FIELD, type PegKind } from '../../geometry/pegs/board';
import { pegLevelOf } from './peg-levels';

/** Of every few cells of these pieces, one becomes a special peg. */
const SPECIALS: Readonly<Partial<Record<string, PegKind>>> = {
  O: 'ka-boom',
  I: 'ka-boom',
  X: 'ka-boom',
  Z: 'zombie',
  S: 'zombie',
};

const MOST_COLUMNS = 20;

/** A stack of cells, top row first, as a level with a peg for each. */
export function shatter(stack: readonly string[]): PegLevel {
  // Of a fine well, only every so many squares count.
  const step = Math.ceil((stack.at(0)?.length ?? 1) / MOST_COLUMNS);
  const board = stack
    .filter((_, down) => (stack.length - 1 - down) % step === 0)
    .map((row) =>
      Array.from(row)
        .filter((_, x) => x % step === 0)
        .join(''),
    );
  const closest = ITEM_NUMBERS.radius.min * 2;
  const rows = board.slice(-Math.floor((FIELD.top - FIELD.bottom) / closest));
  const columns = rows.at(0)?.length ?? 1;
  const across = Math.min(BOARD.width / (columns + 1), 1.1);
  const up = Math.min((FIELD.top - FIELD.bottom - 1) / rows.length, across);
  const tidy = (metres: number): number => Math.round(metres * 1000) / 1000;
  const radius = tidy(Math.max(Math.min(across, up) * 0.36, ITEM_NUMBERS.radius.min));
  const items = rows.toReversed().flatMap((row, y) =>
    Array.from(row).flatMap((letter, x) => {
      const kind =
        ((x * 3 + y * 5) % 7 === 0 ? SPECIALS[letter] : null) ?? ('ILJr'.includes(letter) ? 'orange' : 'blue');
      const place = {
        x: tidy(BOARD.width / 2 + (x - (columns - 1) / 2) * across),
        y: tidy(FIELD.bottom + (y + 0.5) * Math.max(up, closest)),
      };
      return letter === '.' ? [] : { kind, ...place, radius };
    }),
  );
  return pegLevelOf({
    items,
    removal: 'in-turn',
    ammo: { grey: Math.min(10 + Math.ceil(items.length / 7), 99), spooky: 3 },
  });
}
