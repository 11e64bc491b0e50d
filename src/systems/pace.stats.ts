import { Progress } from '../components/progress';
import { Pace } from '../components/records';
import { Garbage } from '../components/resources';
import type { StatContext, StatDeclaration } from '../engine/presentation/stats';
import type { World } from '../engine/world';

type Context = StatContext<{ paceOf: { default: 'score'; choices: ['score', 'lines', 'garbage'] } }>;

const SPLIT_LINES = 10;
const CAPTIONS = { score: 'Pace: score', lines: 'Pace: lines', garbage: 'Pace: rows dug' };

/** The figure that is followed, as it stands. */
export function pacedFigure(world: World, { params }: Pick<Context, 'params'>): number {
  return params.paceOf === 'garbage' ? world.get(Garbage).cleared : world.get(Progress)[params.paceOf];
}

/** The last multiple of ten lines that the game has passed. */
const splitLines = (world: World): number =>
  Math.floor((world.get(Pace).points.at(-1)?.[1] ?? 0) / SPLIT_LINES) * SPLIT_LINES;

/** When this game passed that, and when the best one did. */
function splitTimes(world: World, { params, best }: Context): (number | undefined)[] {
  const lines = params.paceOf === 'lines' ? splitLines(world) : 0;
  return lines === 0
    ? []
    : [world.get(Pace).points, best?.pace].map((pace) => pace?.find(([, reached]) => reached >= lines)?.[0]);
}

const SPLIT = {
  label: (world: World) => ({ phrase: 'At {0} lines', facts: [splitLines(world)] }),
  decimals: 3,
  shownIn: 'hud',
  order: 30,
  replaces: ['best'],
} as const;

export const PACE_STATS: Record<string, StatDeclaration<Context>> = {
  pace: {
    label: (_world, { params }) => CAPTIONS[params.paceOf],
    value: pacedFigure,
    series: (world) => world.get(Pace).points,
    shownIn: 'plot',
  },
  split: {
    ...SPLIT,
    format: 'time',
    value(world, context) {
      const [ownMs, bestMs] = splitTimes(world, context);
      return bestMs === undefined ? (ownMs ?? null) : null;
    },
  },
  gap: {
    ...SPLIT,
    format: 'gap',
    value(world, context) {
      const [ownMs, bestMs] = splitTimes(world, context);
      return ownMs === undefined || bestMs === undefined ? null : ownMs - bestMs;
    },
  },
};
