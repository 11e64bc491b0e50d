import type { Way } from '../../bot/solver/way';
import { PieceLocked, PieceSpawned } from '../../components/events';
import { levelTexts } from '../../locales/en/levels';
import { Coach } from '../../player/loop/coach';
import { GameLoop } from '../../player/loop/game-loop';
import { PERFECT_CLEAR, type Goal } from '../../rulesets/goals';
import type { Simulation } from '../../runtime/simulation';
import { canBeSolved, puzzleOf } from '../../runtime/solver/puzzle';
import { reportLoadFailure } from '../stores/notices';
import { sharedSolver } from './solver';

/** In an endless game, it looks this far ahead: four rows from an empty well, and one piece to hold. */
const PIECES_AHEAD = 11;

export const canScout = (game: Simulation, goal = PERFECT_CLEAR): boolean => canBeSolved(game, goal);

function remarkOn(way: Way, pieces: number): string {
  const words = levelTexts.solver.outlook;
  return way === 'none' ? words.none(pieces) : way === 'unknown' ? words.unknown : words.found(way.length);
}

/**
 * Has the solver follow a game, until the returned function is called. It gives the coach a way to a level's `goal`, or else to a
 * perfect clear. `onDeadEnd` is called when there is surely none.
 */
export function scout(loop: GameLoop, coach: Coach, goal?: Goal, onDeadEnd?: () => void): () => void {
  const { game } = loop;
  let [edition, isAsking, isStopped] = [0, false, false];
  /** The tick of the latest change that the solver has not been asked about. */
  let changedAtMs: number | null = -1;
  const change = (atMs: number): void => {
    [changedAtMs, coach.way] = [atMs, null];
    edition++;
  };

  async function ask(): Promise<void> {
    // The hold hears of a lock only on the next tick.
    const whole =
      changedAtMs !== null &&
      changedAtMs < game.world.clock.timeMs &&
      !isAsking &&
      !game.isOver() &&
      puzzleOf(game, goal ?? PERFECT_CLEAR);
    if (!whole) return;
    const inHand = whole.hold === null ? 1 : 2;
    const [puzzle, asked] = [goal ? whole : { ...whole, next: whole.next.slice(0, PIECES_AHEAD - inHand) }, edition];
    [changedAtMs, isAsking] = [null, true];
    const answer = sharedSolver().then(async (solver): Promise<Way> => solver.findWay(puzzle));
    coach.way = answer.then(
      (way) => (typeof way === 'string' ? null : way[0]),
      () => null,
    );
    const way = await answer;
    isAsking = false;
    if (isStopped || asked !== edition) return;
    coach.outlook.value = goal
      ? way === 'none' && !onDeadEnd
        ? levelTexts.drill.deadEnd
        : null
      : remarkOn(way, puzzle.next.length + inHand);
    if (way === 'none') onDeadEnd?.();
  }

  game.listen(
    ({ name }) => !isStopped && [PieceLocked.name, PieceSpawned.name].includes(name) && change(game.world.clock.timeMs),
  );
  const stopFollowingUndo = loop.nudges.subscribe(() => change(-1));
  coach.afterFrame = () => void ask().catch(reportLoadFailure);
  return () => {
    isStopped = true;
    stopFollowingUndo();
    [coach.afterFrame, coach.way, coach.outlook.value] = [null, null, null];
  };
}
