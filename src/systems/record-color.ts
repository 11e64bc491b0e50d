import {
  BAND_LIMITS,
  cellsOf,
  Color,
  defineSystem,
  hueOf,
  NEVER,
  Piece,
  PieceSpawned,
  Progress,
  recordBand,
  type NumberParam,
  type StatContext,
  type StatDeclaration,
  type World,
} from 'cellfall';

type Context = StatContext<{ bestScore: NumberParam }>;

/** Where the meter ends, in per cent of the best score. */
const FULL_SCALE = 125;
const BAND_NAMES = ['None yet', 'Up to half', 'Past half', 'Closing in', 'New record'];

/** Rounded up, so that the figure crosses 50, 75 and 100 when the colour does. */
function percentOfBest(world: World, { params: { bestScore } }: Context): number {
  return bestScore === 0 ? 0 : Math.ceil((world.get(Progress).score * 100) / bestScore);
}

/** Says in words and as a bar what the colours of the pieces mean. */
const RECORD_STAT: StatDeclaration<Context> = {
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

export default defineSystem({
  name: 'record-color',
  description: 'Colours each new piece by how near the score is to the best one.',
  runsAtStart: true,
  params: {
    bestScore: {
      default: 0,
      min: 0,
      max: Number.MAX_SAFE_INTEGER,
      unit: 'points',
      description: '0 for no record.',
      personal: 'bestScore',
    },
  },
  reads: [PieceSpawned],
  stats: { record: RECORD_STAT },
  // At the start too, since a piece that was in place then sent no event.
  dueAtMs: () => NEVER,
  run(world, { params }) {
    const band = recordBand(world.get(Progress).score, params.bestScore);
    for (const piece of world.all(Piece, Color))
      for (const entity of [piece, ...cellsOf(world, piece)]) world.store(Color).band[entity] = band;
  },
});
