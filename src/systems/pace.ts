import {
  addPacePoint,
  defineSystem,
  Garbage,
  LinesCleared,
  Pace,
  Progress,
  type StatContext,
  type StatDeclaration,
  type World,
} from 'cellfall';

type Context = StatContext<{ paceOf: { default: 'score'; choices: ['score', 'lines', 'garbage'] } }>;

const SPLIT_LINES = 10;
const CAPTIONS = { score: 'Pace: score', lines: 'Pace: lines', garbage: 'Pace: rows dug' };

/** The figure that is followed, as it stands. */
function pacedFigure(world: World, { params }: Pick<Context, 'params'>): number {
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

const PACE_STATS: Record<string, StatDeclaration<Context>> = {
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

export default defineSystem({
  name: 'pace',
  description: 'Notes the time of each clear and how far the game had come, to compare with the best one.',
  onlyOnEvents: true,
  params: {
    paceOf: { default: 'score', choices: ['score', 'lines', 'garbage'], description: 'The figure that is followed.' },
  },
  reads: [LinesCleared],
  stats: PACE_STATS,
  run(world, { params, read }) {
    if (read(LinesCleared).length === 0) return;
    addPacePoint(world, pacedFigure(world, { params }));
  },
});
