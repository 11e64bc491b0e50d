import { createStream, draw } from '../engine/random';
import { dropDistance, poseFits, stackHeight, type Grid } from '../geometry/grid';
import { moved } from '../geometry/pose';
import { TUNED, weightsFor, type Styles } from './evaluate';
import type { Skill } from './levels';
import { search } from './search';
import { entryPose, gridOfSituation, type Move, type Situation } from './situation';

/** All that a move depends on, as plain data, so that a worker can be asked. */
export interface Question {
  readonly situation: Situation;
  readonly skill: Skill;
  /** Decides whether its fingers slip. */
  readonly luck: number;
}

/** Without the keys that a level does not use. */
export const withinSkill = (situation: Situation, { holds, tucks }: Skill): Situation => ({
  ...situation,
  canHold: situation.canHold && holds,
  mobility: { ...situation.mobility, tucks: situation.mobility.tucks && tucks },
});

/** The fast search's moves, best first. */
export function think({ situation, skill, luck }: Question, styles: Styles = TUNED): Move[] {
  const plans = search(
    withinSkill(situation, skill),
    skill,
    skill.builds ? weightsFor(situation, styles) : styles.digging,
  );
  return withSlip(
    plans.map(({ moves: [{ pose, spin }] }) => ({ pose, spin })),
    gridOfSituation(situation),
    { situation, skill, luck },
  );
}

export function withSlip(moves: Move[], grid: Grid, { situation, skill, luck }: Question): Move[] {
  // Like a person, it slips more as the stack rises: twice as often at the top.
  const stream = createStream(luck, 'slip');
  const slips = moves.length > 0 && draw(stream, 1000) < skill.slips * (1 + stackHeight(grid) / situation.well.height);
  return slips ? [...slipOf(grid, situation, moves[0], draw(stream, 5)), ...moves] : moves;
}

/** The move with one tap too many or too few, or with its turn made the wrong way round. */
function slipOf(grid: Grid, { well }: Situation, { pose }: Move, which: number): Move[] {
  const above = { ...pose, y: entryPose(grid, well, pose.kind).y };
  const wrong = which === 0 ? { ...above, rotation: (pose.rotation + 2) % 4 } : moved(above, which % 2 ? -1 : 1, 0);
  return poseFits(grid, wrong) ? [{ pose: moved(wrong, 0, -dropDistance(grid, wrong)), spin: 'none' }] : [];
}
