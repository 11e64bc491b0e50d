import type { Action } from '../../src/rules/actions';
import type { GameView } from '../../src/game/view';
import { kindOf, SHAPES } from '../../src/rules/shapes';

const WIDTH = 10;
const HEIGHT = 26;
const TURNS: Action[][] = [[], ['rotate-cw'], ['rotate-cw', 'rotate-cw'], ['rotate-ccw']];

/** The turns and shifts that take a newly spawned piece to a good place, by a one-piece search. */
export function plan({ board, active }: GameView): Action[] {
  const filled = Array.from({ length: HEIGHT }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x) => (board[board.length - 1 - y]?.[x] ?? '.') !== '.'),
  );
  const { forms, box } = SHAPES[kindOf(active!.piece)];
  const options = forms.flatMap((form, rotation) =>
    Array.from({ length: WIDTH + 2 }, (_, index) => index - 2).flatMap((x) => {
      const fits = (y: number) => form.every((at) => filled[y + at.y]?.[x + at.x] === false);
      let y = HEIGHT - box;
      if (!fits(y)) return [];
      while (fits(y - 1)) y--;
      const after = filled.map((cells) => [...cells]);
      for (const at of form) after[y + at.y][x + at.x] = true;
      const height = y + form.reduce((sum, at) => sum + at.y, 0) / form.length;
      return { rotation, shift: x - Math.floor((WIDTH - box) / 2), worth: worth(after) - 4.5 * height };
    }),
  );
  const { rotation, shift } = options.reduce((best, option) => (option.worth > best.worth ? option : best));
  return [...TURNS[rotation], ...Array<Action>(Math.abs(shift)).fill(shift < 0 ? 'left' : 'right')];
}

/** The El-Tetris weights. */
function worth(filled: boolean[][]) {
  const rows = filled.filter((cells) => cells.includes(false));
  const at = (x: number, y: number) => rows[y]?.[x] ?? y < rows.length;
  let total = 3.418 * (filled.length - rows.length);
  for (let x = 0; x <= WIDTH; x++) {
    let covered = false;
    let wellDepth = 0;
    for (let y = rows.length - 1; y >= 0; y--) {
      if (y < 20 && at(x, y) !== at(x - 1, y)) total -= 3.218;
      if (x === WIDTH) continue;
      if (at(x, y) !== at(x, y - 1)) total -= 9.349;
      covered ||= at(x, y);
      if (covered && !at(x, y)) total -= 7.899;
      wellDepth = !at(x, y) && at(x - 1, y) && at(x + 1, y) ? wellDepth + 1 : 0;
      total -= 3.386 * wellDepth;
    }
  }
  return total;
}
