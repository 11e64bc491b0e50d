import { BonusEarned, ComboMade, defineSystem, LinesCleared, PieceLocked } from 'cellfall';

export default defineSystem({
  name: 'combo',
  description: 'Awards a growing bonus while piece after piece clears lines.',
  onlyOnEvents: true,
  params: {
    comboPoints: { default: 50, min: 0, max: 10_000, unit: 'points', description: 'What each step adds to the bonus.' },
  },
  state: { clears: 0, lastPieceCleared: false },
  reads: [PieceLocked, LinesCleared],
  emits: [ComboMade, BonusEarned],
  cues: [{ on: ComboMade, text: ({ count }) => ({ phrase: 'Combo {0}', facts: [count] }), size: 'small' }],
  run(_world, { params, state, read, emit }) {
    // A piece is judged when the next one locks, so its clear may come any number of ticks late.
    if (read(PieceLocked).length > 0) {
      if (!state.lastPieceCleared) state.clears = 0;
      state.lastPieceCleared = false;
    }
    if (read(LinesCleared).length === 0) return;

    const count = state.clears++;
    state.lastPieceCleared = true;
    if (count === 0) return;
    emit(ComboMade, { count });
    emit(BonusEarned, { points: count * params.comboPoints });
  },
});
