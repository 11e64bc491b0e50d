import { Ball } from '../src/components/pegs/things';
import { createBall } from '../src/entities/pegs/things';
import { createPegGame } from '../src/runtime/pegs';
import { pegLevelOf } from '../src/runtime/pegs/peg-levels';
import { entriesOf } from '../src/runtime/pegs/peg-systems';
import { median, report, timed } from './measure';

const PLAYED_MS = 10_000;
const BALLS = 30;

const items = Array.from({ length: 200 }, (_, at) => {
  const row = Math.floor(at / 13);
  return { kind: 'blue', x: 0.6 + (at % 13) * 0.87 + (row % 2) * 0.43, y: 2 + row * 0.75, radius: 0.14 };
});

const speeds: number[] = [];
for (let round = 0; round < 9; round++) {
  // With this off, no lit peg goes early.
  const level = pegLevelOf({ items });
  const systems = entriesOf(level).map((entry) => (entry.name === 'fade-together' ? { ...entry, off: true } : entry));
  const game = await createPegGame({ level: { ...level, systems } });
  let dropped = 0;
  const ms = timed(() => {
    for (let playedMs = 0; playedMs < PLAYED_MS; playedMs += 16) {
      // Each ball that leaves is made good.
      while (game.world.all(Ball).length < BALLS) {
        const place = { x: 0.5 + (dropped % 23) * 0.5, y: 14.4 + (dropped++ % 3) * 0.5 };
        createBall(game.world, 'grey', place, 0.2, { x: 1, y: 0 });
      }
      game.advance(16);
    }
  });
  if (game.view().pegs.length < 200 || game.view().timeMs < PLAYED_MS) throw new Error('The board did not stay full.');
  speeds.push(PLAYED_MS / ms);
  game.dispose();
}
report('Pegs with 200 pegs and 30 balls, against real time', median(speeds), '×');
