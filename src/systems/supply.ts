import {
  defineSystem,
  fillQueue,
  Hold,
  lettersPerPiece,
  NEVER,
  NOW,
  ownPieces,
  Piece,
  PieceLocked,
  Queue,
  RANDOMIZER_PARAM,
  Settling,
  StackChanged,
  Supply,
  SUPPLY_STAT,
  Well,
  type World,
} from 'cellfall';

export default defineSystem({
  name: 'supply',
  description: 'Deals a fixed number of pieces and no more, and counts them off as they lock.',
  perPlayer: true,
  runsAtStart: true,
  standsInFor: 'deal',
  params: {
    count: { default: 40, min: 1, max: 1000, unit: 'pieces', description: 'How many there are in all.' },
    randomizer: { ...RANDOMIZER_PARAM, default: 'bag' },
    previews: { default: 5, min: 0, max: 6, unit: 'pieces', description: 'How many the player sees.' },
    firstIsHeld: { default: false, description: 'Whether the first one starts in the hold.' },
  },
  state: { hasDealt: false },
  provides: [Queue, Supply],
  mayRead: [PieceLocked, StackChanged],
  stats: {
    piecesLeft: { ...SUPPLY_STAT, label: 'Pieces', value: (world) => world.get(Supply).left },
  },
  dueAtMs(world, { params, state }) {
    const { left, isSpent } = world.get(Supply);
    const isSettled =
      state.hasDealt && !isSpent && left === piecesLeft(world) && world.get(Queue).previews === params.previews;
    return isSettled && ownPieces(world).length > 0 ? NEVER : NOW;
  },
  run(world, { params, state, read, random }) {
    const queue = world.get(Queue);
    const hold = world.get(Hold);
    const falling = ownPieces(world).length;
    if (!state.hasDealt) {
      const count = Math.max(params.count - falling - Number(hold.piece !== null), 0);
      fillQueue(world, count, params.randomizer, random);
      const letters = lettersPerPiece(world);
      if (params.firstIsHeld) hold.piece ??= queue.pieces.slice(0, letters) || null;
      queue.pieces = queue.pieces.slice(params.firstIsHeld ? letters : 0, count * letters);
      state.hasDealt = true;
    }
    queue.previews = params.previews;
    // The piece in the hold is part of the supply, so it comes out last by itself.
    if (falling === 0 && queue.pieces === '' && hold.piece) [queue.pieces, hold.piece] = [hold.piece, null];

    const supply = world.get(Supply);
    // A clear, or a chain of them, may still be under way.
    const isQuiet =
      read(PieceLocked).length + read(StackChanged).length === 0 && world.clock.timeMs > world.get(Settling).untilMs;
    supply.left = piecesLeft(world);
    supply.isSpent = supply.left === 0 && isQuiet;
  },
});

/** Of all the players. */
function piecesLeft(world: World): number {
  let left = world.all(Piece).length;
  for (let player = 0; player < (world.get(Well).players ?? 1); player++)
    left +=
      world.get(Queue, player).pieces.length / lettersPerPiece(world) + Number(world.get(Hold, player).piece !== null);
  return left;
}
