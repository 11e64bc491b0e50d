import {
  addPoints,
  BonusEarned,
  defineSystem,
  LinesCleared,
  Locked,
  PieceLocked,
  Progress,
  SCORE_STAT,
  SoftDropped,
} from 'cellfall';

/** What an empty well multiplies a clear by. */
const BRAVO = 4;

export default defineSystem({
  name: 'master-score',
  description:
    'Pays for a clear by the level, the rows of soft drop, the combo and an empty well, and adds any bonuses.',
  standsInFor: 'scoring',
  onlyOnEvents: true,
  /** `dropping` is the rows of the falling piece, and `dropped` those of the one that locked last. */
  state: { combo: 1, lastPieceCleared: false, dropping: 0, dropped: 0 },
  reads: [PieceLocked, LinesCleared],
  mayRead: [SoftDropped, BonusEarned],
  stats: { score: SCORE_STAT },
  run(world, { state, read }) {
    for (const { rows } of read(SoftDropped)) state.dropping += rows;
    if (read(PieceLocked).length > 0) {
      const combo = state.lastPieceCleared ? state.combo : 1;
      Object.assign(state, { combo, lastPieceCleared: false, dropping: 0, dropped: state.dropping });
    }
    for (const { length: lines } of read(LinesCleared).map(({ rows }) => rows)) {
      state.combo += 2 * lines - 2;
      state.lastPieceCleared = true;
      const base = Math.ceil((world.get(Progress).level + lines) / 4) + state.dropped;
      addPoints(world, base * lines * state.combo * (world.all(Locked).length === 0 ? BRAVO : 1));
    }
    for (const { points } of read(BonusEarned)) addPoints(world, points);
  },
});
