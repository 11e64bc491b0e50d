import {
  CellVanished,
  clearSlowly,
  defineSystem,
  frameAt,
  LINES_STAT,
  LinesCleared,
  moveCells,
  nextVanishingMs,
  PieceLocked,
  RETRO_RATE,
  SLOW_CLEAR_CUES,
  StackChanged,
  timeOfFrame,
  Well,
} from 'cellfall';

const STEPS = 5;
const STEP_FRAMES = 4;

export default defineSystem({
  name: 'retro-clear',
  description: 'Wipes full rows from the middle outwards, in five steps that take 17 to 20 frames.',
  standsInFor: 'line-clear',
  params: {
    dropsFromAbove: {
      default: false,
      formerly: true,
      description: 'Whether cells above the field come down after a clear. Otherwise they are lost.',
    },
  },
  reads: [PieceLocked],
  mayRead: [StackChanged],
  emits: [CellVanished, LinesCleared],
  stats: { lines: LINES_STAT },
  cues: SLOW_CLEAR_CUES,
  dueAtMs: nextVanishingMs,
  run(world, { params, emit }) {
    const { width, height } = world.get(Well);
    const middle = (width - 1) / 2;
    // The steps fall on frames whose number divides by four, which is why the time varies.
    const firstBeat = Math.floor(frameAt(world.clock.timeMs, RETRO_RATE) / STEP_FRAMES) + 1;
    clearSlowly(world, emit, (rows) => {
      if (!params.dropsFromAbove) moveCells(world, (from) => (from.y < height || rows.includes(from.y) ? from : null));
      return Array.from({ length: width }, (_, x) => {
        const step = Math.ceil((Math.floor(Math.abs(x - middle) + 1) * STEPS) / Math.floor(middle + 1)) - 1;
        const atMs = timeOfFrame((firstBeat + step) * STEP_FRAMES, RETRO_RATE);
        return rows.map((_row, place) => ({ atMs, note: place === 0 && x >= middle ? step : -1 }));
      }).flat();
    });
  },
});
