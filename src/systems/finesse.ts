import {
  defineSystem,
  Finesse,
  FinesseFaulted,
  PieceHeld,
  PieceLocked,
  PieceSteered,
  shorterWay,
  spinOfLock,
} from 'cellfall';

const UNSTEERED = { presses: 0, halfTurns: false };

export default defineSystem({
  name: 'finesse',
  description:
    'Counts a fault for each piece that took more shifts and turns than it needed. Tucks and spins are free.',
  perPlayer: true,
  onlyOnEvents: true,
  state: UNSTEERED,
  reads: [PieceSteered, PieceLocked],
  mayRead: [PieceHeld],
  emits: [FinesseFaulted],
  stats: { faults: { label: 'Faults', order: 40, value: (world) => world.get(Finesse).faults } },
  run(world, { state, read, emit }) {
    for (const { isHalfTurn } of read(PieceSteered)) {
      state.presses++;
      // The usual tables flip a piece by two quarter turns. Only a player who uses the half turn is held to it.
      state.halfTurns ||= isHalfTurn;
    }
    if (read(PieceHeld).length > 0) forget(state);

    for (const lock of read(PieceLocked)) {
      const { pose } = lock;
      const isSpin = spinOfLock(world, lock) !== 'none';
      const shortest = state.presses > 0 && !isSpin && shorterWay(world, pose, state.presses - 1, state.halfTurns);
      if (shortest) {
        world.get(Finesse).faults++;
        emit(FinesseFaulted, { pose, presses: state.presses, shortest });
      }
      forget(state);
    }
  },
});

function forget(state: typeof UNSTEERED): void {
  state.presses = 0;
  state.halfTurns = false;
}
