// Pairs: a colour-matching game, made of the package's exports alone. Four of a colour that touch go, and what falls
// into their place may make a chain. pairs.html puts it on a page.
import {
  Active,
  BonusEarned,
  cellAt,
  cellsOf,
  defineComponent,
  defineEvent,
  defineMode,
  defineRotation,
  defineSystem,
  findSystem,
  Locked,
  moveCells,
  NEVER,
  Piece,
  PieceLocked,
  PieceSpawned,
  Position,
  removeCell,
  Settling,
} from 'cellfall';

const GROUP = 4;
const PREVIEWS = 2;
const FALL_MS = 35;
const POP_MS = 350;

const COLORS = [
  { component: defineComponent('Red'), color: '#ff6b6b', pattern: 'ring' },
  { component: defineComponent('Green'), color: '#5fd38d', pattern: 'cross' },
  { component: defineComponent('Blue'), color: '#6b9bff', pattern: 'diamond' },
  { component: defineComponent('Yellow'), color: '#ffd24a', pattern: 'stripes' },
];

const Popped = defineEvent('Popped');

// One cell is the middle of the box, so the other circles it.
const pair = { letter: 'a', rows: ['.X.', '.X.', '...'] };

const STEP_BACK = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
];

const backOff = defineRotation({
  name: 'back-off',
  description: 'A pair that has no room steps back from what is in its way.',
  kicks: ({ to }) => [[0, 0], STEP_BACK[to]],
});

const paint = defineSystem({
  name: 'paint',
  description: 'Gives each cell of a new pair a colour.',
  runsAtStart: true,
  onlyOnEvents: true,
  // The colours of the pairs in the queue, so that the previews can show them.
  state: { coming: [] },
  reads: [PieceSpawned],
  looks: COLORS.map((look, color) => ({
    ...look,
    inTray: ({ place, part }, _world, { state }) => state.coming[place]?.[part] === color,
  })),
  run(world, { state, read, random }) {
    if (read(PieceSpawned).length === 0) return;
    while (state.coming.length <= PREVIEWS) state.coming.push([random(COLORS.length), random(COLORS.length)]);
    const colors = state.coming.shift();
    const { part } = world.store(Active);
    for (const piece of world.all(Piece))
      for (const cell of cellsOf(world, piece)) world.add(cell, COLORS[colors[part[cell]]].component);
  },
});

/** Lets each cell that hangs over a gap down by a row, and returns whether there was any. */
function fall(world) {
  let hasFallen = false;
  moveCells(world, ({ x, y }) => {
    const hangs = Array.from({ length: y }, (_, below) => cellAt(world, x, below)).includes(null);
    hasFallen ||= hangs;
    return { x, y: hangs ? y - 1 : y };
  });
  return hasFallen;
}

/** The cells of one colour that touch, from one of them. */
function groupOf(world, first, component) {
  const { x, y } = world.store(Position);
  const group = new Set([first]);
  for (const cell of group) {
    for (const [dx, dy] of STEP_BACK) {
      const other = cellAt(world, x[cell] + dx, y[cell] + dy);
      if (other !== null && world.has(other, component)) group.add(other);
    }
  }
  return group;
}

const matchedCells = (world) =>
  COLORS.flatMap(({ component }) =>
    world.all(Locked, component).filter((cell) => groupOf(world, cell, component).size >= GROUP),
  );

const pop = defineSystem({
  name: 'pop',
  description: 'After a lock, lets cells fall and takes out groups of a colour, until all is still.',
  standsInFor: 'line-clear',
  state: { nextStepMs: 0, chain: 0, longestChain: 0 },
  reads: [PieceLocked],
  emits: [Popped, BonusEarned],
  stats: { chain: { label: 'Best chain', value: (_world, { state }) => state.longestChain } },
  cues: [
    {
      on: Popped,
      text: ({ chain }) => (chain > 1 ? `Chain ×${chain}` : null),
      size: ({ chain }) => (chain > 2 ? 'large' : 'normal'),
      sound: 'shimmer',
      effect: 'blast',
      tune: (tune, { chain }) => tune.arpeggio(2 + chain),
    },
  ],
  dueAtMs: (_world, { state }) => state.nextStepMs || NEVER,
  run(world, { state, read, emit }) {
    if (read(PieceLocked).length > 0) state.chain = 0;
    const stepIn = (ms) => {
      state.nextStepMs = world.clock.timeMs + ms;
      // No new pair comes before then.
      world.get(Settling).untilMs = state.nextStepMs;
    };
    if (fall(world)) return stepIn(FALL_MS);

    const cells = matchedCells(world);
    state.nextStepMs = 0;
    if (cells.length === 0) return;
    const { x, y } = world.store(Position);
    state.longestChain = Math.max(state.longestChain, ++state.chain);
    emit(Popped, { chain: state.chain, squares: cells.map((cell) => ({ x: x[cell], y: y[cell] })) });
    emit(BonusEarned, { points: 10 * cells.length * state.chain * state.chain });
    for (const cell of cells) removeCell(world, cell);
    stepIn(POP_MS);
  },
});

const usual = (names) => names.split(' ').map(findSystem);

export const pairs = defineMode({
  name: 'pairs',
  rankedBy: 'score',
  mainStat: 'score',
  systems: [
    ...usual('deal drop-guard input auto-repeat gravity collision lock'),
    pop,
    ...usual('scoring speed overflow spawn'),
    paint,
    ...usual('game-over render'),
  ],
  rules: { width: 6, height: 12, pieces: [pair], rotation: backOff, previews: PREVIEWS, levelEvery: 500 },
});
