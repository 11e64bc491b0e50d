import { LOOKS, PegDrawList, type Look } from '../../components/pegs/draw-list';
import { Ammo, Cannon, Forces } from '../../components/pegs/resources';
import { Ball, Block, Fading, Fuse, Lit, Peg, Place, Rim, Circle } from '../../components/pegs/things';
import type { Entity } from '../../engine/component';
import { defineSystem } from '../../engine/system';
import type { World } from '../../engine/world';
import { canShoot, kindOfBall, kindOfPeg } from '../../entities/pegs/things';
import { BALL_RADIUS, BUCKET, CANNON, directionOf } from '../../geometry/pegs/board';
import type { Point } from '../../physics/body';
import { STEP_MS } from '../../physics/space';

const GUIDE_DOTS = 8;

export default defineSystem({
  name: 'peg-render',
  description: 'Puts the board, the balls and the cannon with its guide on the draw list.',
  phase: 'frame',
  params: {
    guideMs: { default: 260, min: 0, max: 1500, unit: 'ms', description: 'How much of the flight the guide shows.' },
  },
  provides: [PegDrawList],
  run(world, { params }) {
    const { width, height, angle } = world.store(Block);
    const { radius } = world.store(Circle);
    for (const block of world.all(Block, Place))
      draw(world, 'block', seenAt(world, block), width[block], 1, height[block], angle[block]);
    for (const peg of world.all(Peg, Place, Circle)) {
      const kind = kindOfPeg(world, peg);
      const look = world.has(peg, Lit) || world.has(peg, Fuse) ? (`lit ${kind}` as const) : kind;
      draw(world, look, seenAt(world, peg), radius[peg] * 2, opacityOf(world, peg));
    }
    drawCannon(world, params.guideMs);
    for (const ball of world.all(Ball, Place, Circle))
      draw(world, `${kindOfBall(world, ball)} ball`, seenAt(world, ball), radius[ball] * 2);
    const [left, right] = world.all(Rim).map((rim) => seenAt(world, rim).x);
    if (world.all(Rim).length < 2) return;
    const middle = { x: (left + right) / 2, y: BUCKET.height / 2 };
    draw(world, 'bucket', middle, Math.abs(right - left) + BUCKET.rim, 1, BUCKET.height);
  },
});

function draw(world: World, look: Look, { x, y }: Point, width: number, opacity = 1, height = width, angle = 0): void {
  const list = world.get(PegDrawList);
  const at = list.count++;
  list.look[at] = LOOKS.indexOf(look);
  list.x[at] = x;
  list.y[at] = y;
  list.width[at] = width;
  list.height[at] = height;
  list.angle[at] = angle;
  list.opacity[at] = opacity;
}

/** Between its last two steps, so that it moves smoothly at any frame rate. */
function seenAt(world: World, thing: Entity): Point {
  const { x, y, fromX, fromY } = world.store(Place);
  const share = ((world.clock.timeMs % STEP_MS) + 1) / STEP_MS;
  return { x: fromX[thing] + (x[thing] - fromX[thing]) * share, y: fromY[thing] + (y[thing] - fromY[thing]) * share };
}

function opacityOf(world: World, peg: Entity): number {
  const { fromMs, untilMs } = world.store(Fading);
  return world.has(peg, Fading) ? Math.min((untilMs[peg] - world.clock.timeMs) / (untilMs[peg] - fromMs[peg]), 1) : 1;
}

function drawCannon(world: World, guideMs: number): void {
  const { aim, loaded } = world.get(Cannon);
  const { gravity, wind, muzzleSpeed } = world.get(Forces);
  const way = directionOf(aim);
  const along = (metres: number): Point => ({ x: CANNON.x + way.x * metres, y: CANNON.y + way.y * metres });
  const isReady = canShoot(world);
  for (let dot = 1; dot <= GUIDE_DOTS && guideMs > 0; dot++) {
    const seconds = (dot * guideMs) / GUIDE_DOTS / 1000;
    const { x, y } = along(CANNON.length + muzzleSpeed * seconds);
    const bend = (seconds * seconds) / 2;
    const opacity = (isReady ? 1 : 0.3) * (1 - (0.7 * dot) / GUIDE_DOTS);
    draw(world, 'guide', { x: x + wind * bend, y: y - gravity * bend }, 0.13, opacity);
  }
  if (isReady) draw(world, `${loaded} ball`, along(CANNON.length), BALL_RADIUS * 2);
  draw(world, 'cannon', along(0.5), 0.56);
  draw(world, 'cannon', along(0.3), 0.72);
  draw(world, 'cannon', along(0), 1);
  if (world.get(Ammo)[loaded] > 0) draw(world, `${loaded} ball`, CANNON, BALL_RADIUS * 2);
}
