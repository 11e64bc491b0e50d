import {
  BonusEarned,
  cellAt,
  CellsDestroyed,
  CHAIN_CUE,
  ChainMade,
  colorOf,
  defineComponent,
  defineSystem,
  LINES_STAT,
  PieceLocked,
  Position,
  Progress,
  removeCell,
  StackChanged,
  stackHeightOf,
  touchingCells,
  Well,
  type Entity,
  type World,
} from 'cellfall';

const BEAT_MS = 33;
/** It looks for a band on every so many beats, since that takes far longer than a step of the sand. */
const BEATS_A_LOOK = 3;
/** A band shines for so many beats, and then goes from left to right in so many. */
const [SHINING_BEATS, GOING_BEATS] = [6, 12];

const Banded = defineComponent('Banded');

export default defineSystem({
  name: 'band-clear',
  description: 'Removes each band of one colour that reaches from wall to wall. One that soon follows makes a chain.',
  standsInFor: 'line-clear',
  everyMs: BEAT_MS,
  params: {
    chainMs: { default: 1500, min: 0, max: 10_000, unit: 'ms', description: 'How soon it must follow.' },
    byCorners: { default: true, description: 'Whether cells that touch at a corner hold together.' },
  },
  /** `beats` are those since the last look, or since the band that is going was found. */
  state: { beats: 0, isStirred: true, chain: 0, longestChain: 0, chainUntilMs: 0 },
  reads: [PieceLocked],
  mayRead: [StackChanged],
  emits: [ChainMade, BonusEarned, CellsDestroyed],

  stats: {
    lines: { ...LINES_STAT, label: 'Bands' },
    chain: { label: 'Best chain', value: (_world, { state }) => state.longestChain },
  },
  looks: [{ component: Banded, color: '#fff6dd', glows: true }],
  cues: [CHAIN_CUE, { on: CellsDestroyed, effect: 'burst' }],

  run(world, { params, state, read, emit }) {
    const [now, { x, y }] = [world.clock.timeMs, world.store(Position)];
    state.isStirred ||= read(StackChanged).length + read(PieceLocked).length > 0;
    state.beats++;

    if (world.all(Banded).length > 0) {
      const front = ((state.beats - SHINING_BEATS) * world.get(Well).width) / GOING_BEATS;
      const going = world.all(Banded).filter((cell) => x[cell] < front);
      if (going.length > 0) emit(CellsDestroyed, { squares: going.map((cell) => ({ x: x[cell], y: y[cell] })) });
      for (const cell of going) removeCell(world, cell);
      state.chainUntilMs = now + params.chainMs;
    } else if (state.isStirred && state.beats >= BEATS_A_LOOK) {
      [state.isStirred, state.beats] = [false, 0];
      for (const band of bandsOf(world, params.byCorners)) {
        state.chain = now < state.chainUntilMs ? state.chain + 1 : 1;
        state.longestChain = Math.max(state.longestChain, state.chain);
        state.chainUntilMs = now + params.chainMs;
        world.get(Progress).lines++;
        for (const cell of band) world.add(cell, Banded);
        emit(ChainMade, { step: state.chain, points: band.length * state.chain });
        emit(BonusEarned, { points: band.length * state.chain, isFlat: true });
      }
    }
  },
});

/** Grey is no colour. */
function bandsOf(world: World, byCorners: boolean): Entity[][] {
  const [{ x }, { width }] = [world.store(Position), world.get(Well)];
  const [bands, seen] = [[] as Entity[][], new Set<Entity>()];
  for (let y = stackHeightOf(world) - 1; y >= 0; y--) {
    const first = cellAt(world, 0, y);
    if (first === null || seen.has(first) || colorOf(world, first) === 'X') continue;
    const cells = touchingCells(world, first, byCorners);
    for (const cell of cells) if (x[cell] === 0) seen.add(cell);
    if (cells.some((cell) => x[cell] === width - 1)) bands.push(cells);
  }
  return bands;
}
