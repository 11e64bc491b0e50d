// Grades a move by trying it, and the others, on a copy of the real game.
import { gradeOf, GREATEST_LOSS, type Judgement } from '../../bot/judge';
import { reasonFor, type Reason } from '../../bot/reasons';
import { squaresKey } from '../../bot/route';
import { FATAL, type Effort, type Plan } from '../../bot/search';
import { hasRows, type Situation } from '../../bot/situation';
import { canReach } from '../../bot/trying/reach';
import { A_PIECE_SOONER, type TriedMove } from '../../bot/trying/tried-search';
import { gridOf } from '../../entities/grid-index';
import { dropDistance, poseFits } from '../../geometry/grid';
import { moved } from '../../geometry/pose';
import { copyAt, searchAt, type Moment } from '../bot/own-mind';
import type { PlayedPiece } from './played-pieces';

const EFFORT: Effort = { depth: 4, width: 40 };

/** These values are coarser than the fast search's, so a gap counts for less. */
const [ROWS_SHARE, CELLS_SHARE] = [0.6, 0.25];

const planOf = ({ pose, spin, made, value }: TriedMove): Plan => ({
  moves: [{ pose, spin, lines: made.lines }],
  value,
  raised: 0,
});

function reasonOf(situation: Situation, played: TriedMove, best: TriedMove): Reason {
  if (played.value < FATAL / 2 && best.value > FATAL / 2)
    return { kind: played.ending === 'lost' ? 'loses' : 'tops-out' };
  if (best.value > -FATAL / 2) return { kind: 'misses-win' };
  if (best.made.gain > played.made.gain && best.made.removed > 0) return { kind: 'earns-less' };
  return hasRows(situation)
    ? reasonFor({ ...situation, aim: 'lines' }, planOf(played), planOf(best))
    : { kind: 'awkward' };
}

/** `tapMs` is the time between two of the player's taps. Only what they could reach with that is held against them. */
export function judgeByTries(
  moment: Moment,
  { situation, move }: Pick<PlayedPiece, 'situation' | 'move'>,
  tapMs: number,
): Judgement {
  const asMade: Plan = { moves: [{ ...move, lines: 0 }], value: 0, raised: 0 };
  const { world } = copyAt(moment, 0).game;
  const [grid, above] = [gridOf(world), { ...move.pose, y: situation.piece.y }];
  // The stack may have changed while the piece fell.
  const isResting = poseFits(grid, move.pose) && dropDistance(grid, move.pose) === 0;
  const made = isResting
    ? move
    : poseFits(grid, above) && { ...move, pose: moved(above, 0, -dropDistance(grid, above)) };
  const search = made && searchAt(moment, EFFORT, 0, (seen) => seen, made);
  const played = search && search.moves((each) => each === made).at(0);
  if (!played) return { grade: 'best', loss: 0, played: asMade, better: null, reason: null };
  const { tries, start } = search;
  const isWithinReach = (other: TriedMove): boolean => {
    tries.goBack(start);
    return canReach(tries, other, tapMs);
  };
  // Of moves that win as soon, none is better.
  const bar = played.value + (played.value > -FATAL / 2 ? A_PIECE_SOONER / 2 : 0);
  const best = search
    .moves()
    .filter(({ value }) => value > bar && played.ending !== 'won')
    .find(isWithinReach);
  const isOther =
    best && (squaresKey(grid, best.pose) !== squaresKey(grid, played.pose) || best.made.gain !== played.made.gain);
  const loss = isOther
    ? Math.round(Math.min((best.value - played.value) * (hasRows(situation) ? ROWS_SHARE : CELLS_SHARE), GREATEST_LOSS))
    : 0;
  const grade = gradeOf(loss);
  if (!best || grade === 'best') return { grade, loss: 0, played: planOf(played), better: null, reason: null };
  return { grade, loss, played: planOf(played), better: planOf(best), reason: reasonOf(situation, played, best) };
}
