import { PegDrawList } from '../../components/pegs/draw-list';
import { Ball, Lit, Peg, Place } from '../../components/pegs/things';
import type { Entity } from '../../engine/component';
import { defineSystem } from '../../engine/system';
import { without, type World } from '../../engine/world';
import { placeOf } from '../../entities/pegs/things';
import { STEP_MS } from '../../physics/space';

/** A ball that will pass within so many metres of the peg, in so many milliseconds, counts as coming. */
const [NEAR, SOON_MS] = [0.8, 220];
/** How long the close-up stays after the ball has hit or missed. */
const LINGER_MS = { hit: 320, missed: 40 };

export default defineSystem({
  name: 'last-peg',
  description: 'Shows a ball that nears the last peg close up, and slowly. The game’s own time is the same.',
  phase: 'frame',
  needs: [PegDrawList],
  state: { x: 0, y: 0, cameAtMs: -1 },
  run(world, { state }) {
    const [unlit, { timeMs }] = [world.all(Peg, without(Lit)), world.clock];
    if (unlit.length === 1 && world.all(Ball).some((ball) => isComing(world, ball, unlit[0])))
      Object.assign(state, placeOf(world, unlit[0]), { cameAtMs: timeMs });
    const sinceMs = timeMs - state.cameAtMs;
    const isShown = state.cameAtMs >= 0 && sinceMs >= 0 && sinceMs < LINGER_MS[unlit.length === 0 ? 'hit' : 'missed'];
    if (isShown && world.clock.status === 'playing') world.get(PegDrawList).closeUp = { x: state.x, y: state.y };
  },
});

function isComing(world: World, ball: Entity, peg: Entity): boolean {
  const { x, y, fromX, fromY } = world.store(Place);
  const [wayX, wayY] = [x[ball] - fromX[ball], y[ball] - fromY[ball]];
  const [gapX, gapY] = [x[peg] - x[ball], y[peg] - y[ball]];
  // Until it is at its nearest, if it flies straight on.
  const steps = (gapX * wayX + gapY * wayY) / (wayX * wayX + wayY * wayY);
  const [missX, missY] = [gapX - wayX * steps, gapY - wayY * steps];
  return steps > 0 && steps * STEP_MS < SOON_MS && missX * missX + missY * missY < NEAR * NEAR;
}
