import { hueOf } from '../components/draw-list';
import { Progress } from '../components/progress';
import type { NumberParam } from '../engine/params';
import type { StatContext, StatDeclaration } from '../engine/presentation/stats';
import type { World } from '../engine/world';
import { BAND_LIMITS, recordBand } from '../geometry/tables/record-bands';

type Context = StatContext<{ bestScore: NumberParam }>;

/** Where the meter ends, in per cent of the best score. */
const FULL_SCALE = 125;
const BAND_NAMES = ['None yet', 'Up to half', 'Past half', 'Closing in', 'New record'];

/** Rounded up, so that the figure crosses 50, 75 and 100 when the colour does. */
function percentOfBest(world: World, { params: { bestScore } }: Context): number {
  return bestScore === 0 ? 0 : Math.ceil((world.get(Progress).score * 100) / bestScore);
}

/** Says in words and as a bar what the colours of the pieces mean. */
export const RECORD_STAT: StatDeclaration<Context> = {
  label: 'Record',
  value: percentOfBest,
  max: FULL_SCALE,
  bands: [...BAND_LIMITS.map((share) => share * 100), FULL_SCALE].map((upTo, index) => ({
    upTo,
    hue: hueOf(0, index + 1),
  })),
  status: (world, { params }) => BAND_NAMES[recordBand(world.get(Progress).score, params.bestScore)],
  remark(world, context) {
    const percent = percentOfBest(world, context);
    return context.params.bestScore === 0 ? null : { phrase: '{0}% of personal best', facts: [percent] };
  },
  shownIn: 'hud',
  order: 30,
};
