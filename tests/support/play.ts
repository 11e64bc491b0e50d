import type { GameEvent } from '../../src/engine/event';
import type { Action } from '../../src/geometry/tables/actions';
import { createBlockGame, type Game } from '../../src/runtime/blocks/block-game';
import { resolveOptions, type BasicOptions } from '../../src/runtime/blocks/options';

export const NO_GUARDS = { lockGuardMs: 0, bounceGuardMs: 0 };

/** A seeded game with the drop guards off, so that a test can drop as fast as it likes. */
export function start(options: BasicOptions = {}) {
  const resolved = resolveOptions({ seed: 1, ...options, handling: { ...NO_GUARDS, ...options.handling } });
  const game = createBlockGame({ ...resolved, ...(options.strict === false && { referee: null }) });
  const events: GameEvent[] = [];
  game.listen((event) => events.push(event));
  return Object.assign(game, { events });
}

export const without =
  (...names: string[]): BasicOptions['systems'] =>
  (list) =>
    list.filter(({ name }) => !names.includes(name));

/** Presses and releases each action in turn, a tick apart. */
export function tap(game: Game, ...actions: Action[]) {
  for (const action of actions) {
    game.press(action);
    game.release(action);
    game.advance(1);
  }
}

export const times = (count: number, action: Action) => Array<Action>(count).fill(action);

/** Reads a drawing of a well, in which `@` marks the falling piece, as the options that set it up. */
export function scene(piece: string, rotation: number, rows: string[]) {
  const cells = rows.flatMap((row, index) =>
    [...row].flatMap((mark, x) => (mark === '@' ? [[x, rows.length - 1 - index] as const] : [])),
  );
  return { board: rows.map((row) => row.replaceAll('@', '.')), active: { piece, rotation, cells } };
}

/** Draws the stack and, as `@`, the falling piece. */
export function picture(game: Game) {
  const { board, active } = game.view();
  const rows = board.toReversed().map((row) => [...row]);
  for (const [x, y] of active?.cells ?? []) {
    while (rows.length <= y) rows.push([...'.'.repeat(board[0]?.length ?? 10)]);
    rows[y][x] = '@';
  }
  return rows.reverse().map((row) => row.join(''));
}

export const column = (game: Game) => Math.min(...game.view().active!.cells.map(([x]) => x));
export const row = (game: Game) => Math.min(...game.view().active!.cells.map(([, y]) => y));
export const cellCount = (board: string[]) => board.join('').replaceAll('.', '').length;
