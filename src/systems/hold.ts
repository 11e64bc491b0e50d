import {
  defineSystem,
  Dropped,
  Handling,
  Hold,
  isHeld,
  letterOf,
  ownPieces,
  PieceHeld,
  PieceLocked,
  PieceSpawned,
  Queue,
  removePiece,
  STANDARD_KEYS,
  UP,
} from 'cellfall';

export default defineSystem({
  name: 'hold',
  description: 'Puts the falling piece aside, and brings back the one that was there. It works once a piece.',
  perPlayer: true,
  onlyOnEvents: true,
  actions: ['hold'],
  keys: { hold: STANDARD_KEYS.hold },
  delaysInputs: true,
  provides: [Hold],
  mayRead: [PieceLocked, PieceSpawned],
  emits: [PieceHeld],
  cues: [{ on: PieceHeld, sound: 'swap' }],
  run(world, { takeInput, read, emit }) {
    const hold = world.get(Hold);
    if (read(PieceLocked).length > 0) hold.isUsed = false;

    const piece = ownPieces(world).at(0);
    if (piece === undefined) return;
    const swap = (): void => {
      if (hold.isUsed) return;
      // At the head of the queue, the piece that comes back spawns like any other.
      const queue = world.get(Queue);
      queue.pieces = (hold.piece ?? '') + queue.pieces;
      hold.piece = letterOf(world, piece);
      hold.isUsed = true;
      removePiece(world, piece);
      emit(PieceHeld, { piece: hold.piece });
    };
    const isNew = world.get(Handling).keysAtSpawn && read(PieceSpawned).length > 0;
    if (isNew && isHeld(world, 'hold') && !world.has(piece, Dropped)) swap();
    for (let input; !world.has(piece, Dropped) && (input = takeInput());) if (input.value !== UP) swap();
  },
});
