import { createStream, draw } from '../engine/random';
import { dropDistance, poseFits, stackHeight, type Grid } from '../geometry/grid';
import { moved } from '../geometry/pose';
import { TUNED, weightsFor, type Styles } from './evaluate';
import type { Skill } from './levels';
import { search } from './search';
import { entryPose, gridOfSituation, type Move, type Situation } from './situation';

/** All that a move depends on, as plain data, so that a worker can be asked. */
export interface BotQuestion {
  readonly situation: Situation;
  readonly skill: Skill;
  /** Decides whether its fingers slip. */
  readonly luck: number;
}

/** Our bot's moves, best first. */
export function think({ situation, skill, luck }: BotQuestion, styles: Styles = TUNED): Move[] {
  const { well, mobility, canHold } = situation;
  const grid = gridOfSituation(situation);
  const height = stackHeight(grid);
  const seen = {
    ...situation,
    canHold: canHold && skill.holds,
    mobility: { ...mobility, tucks: mobility.tucks && skill.tucks },
  };
  const plans = search(seen, skill, skill.builds ? weightsFor(situation, styles) : styles.digging);
  const moves = plans.map(({ moves: [{ pose, spin }] }) => ({ pose, spin }));

  // Like a person, it slips more as the stack rises: twice as often at the top.
  const stream = createStream(luck, 'slip');
  const slips = moves.length > 0 && draw(stream, 1000) < skill.slips * (1 + height / well.height);
  return slips ? [...slipOf(grid, situation, moves[0], draw(stream, 5)), ...moves] : moves;
}

/** The move with one tap too many or too few, or with its turn made the wrong way round. */
function slipOf(grid: Grid, { well }: Situation, { pose }: Move, which: number): Move[] {
  const above = { ...pose, y: entryPose(grid, well, pose.kind).y };
  const wrong = which === 0 ? { ...above, rotation: (pose.rotation + 2) % 4 } : moved(above, which % 2 ? -1 : 1, 0);
  return poseFits(grid, wrong) ? [{ pose: moved(wrong, 0, -dropDistance(grid, wrong)), spin: 'none' }] : [];
}
