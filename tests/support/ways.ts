import { routeOfMove } from '../../src/bot/route';
import { gridOfSituation } from '../../src/bot/situation';
import { findWay } from '../../src/bot/solver/way';
import { puzzleOf } from '../../src/runtime/solver/puzzle';
import { tap, times } from './play';

/** Plays by keys what the solver suggests, and asks it anew after each piece and each hold. */
export function followSolver(game, goal) {
  while (!game.isOver()) {
    game.advance(2);
    const puzzle = puzzleOf(game, goal);
    const way = puzzle && findWay(puzzle);
    if (!way || typeof way === 'string') return;
    if (way[0].pose.kind !== puzzle.piece.kind) tap(game, 'hold');
    else {
      for (const { action, rows } of routeOfMove(gridOfSituation(puzzle), puzzle, way[0])!)
        tap(game, ...times(Math.max(rows, 1), action));
      tap(game, 'hard-drop');
    }
  }
}
