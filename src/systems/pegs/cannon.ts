import { CannonClicked, ShotFired } from '../../components/pegs/events';
import { Ammo, Cannon, Forces, Shot } from '../../components/pegs/resources';
import { UP } from '../../engine/input-buffer';
import { defineSystem, type SystemContext } from '../../engine/system';
import type { World } from '../../engine/world';
import { canShoot, createBall, isAtRest } from '../../entities/pegs/things';
import { aimOfInput, BALL_RADIUS, CANNON, directionOf, MAX_AIM, type AmmoKind } from '../../geometry/pegs/board';

/** A key turns the cannon slowly for this long, so that a tap is a fine step, and then fast. */
const FINE_MS = 220;
const FAST_STEP = 6;

export default defineSystem({
  name: 'cannon',
  description: 'Aims, switches between the kinds of ball, and fires when the last shot is over.',
  runsAtStart: true,
  params: {
    muzzleSpeed: { default: 11, min: 0.5, max: 20, unit: 'm/s', description: 'How fast a ball leaves.' },
    loadsEmpty: {
      default: false,
      formerly: true,
      description: 'Whether a kind of ball that has run out can be loaded.',
    },
  },
  state: { turning: 0, turnedMs: 0 },
  actions: ['aim', 'aim-left', 'aim-right', 'switch', 'fire'],
  keys: {
    'aim-left': { label: 'Aim', sameAs: ['left'] },
    'aim-right': { label: 'Aim', sameAs: ['right'] },
    // Of the two turns, the one that a gamepad has on A fires.
    fire: { label: 'Fire', sameAs: ['hard-drop', 'rotate-ccw'] },
    switch: { label: 'Switch ball', sameAs: ['hold', 'rotate-cw'] },
  },
  emits: [ShotFired, CannonClicked],
  cues: [
    { on: ShotFired, sound: 'slam', tune: (tune) => tune.restart(3) },
    { on: CannonClicked, sound: 'chirp' },
  ],
  run(world, { params, state, takeInput, emit }) {
    const cannon = world.get(Cannon);
    world.get(Forces).muzzleSpeed = params.muzzleSpeed;
    for (let input = takeInput(); input; input = takeInput()) {
      const { action, value } = input;
      const way = action === 'aim-left' ? -1 : Number(action === 'aim-right');
      if (way !== 0 && (value !== UP || way === state.turning))
        Object.assign(state, { turning: value === UP ? 0 : way, turnedMs: 0 });
      if (value === UP) continue;
      if (action === 'aim') cannon.aim = withinReach(aimOfInput(value));
      if (action === 'switch') {
        const isEmpty = !params.loadsEmpty && world.get(Ammo)[otherKind(world)] === 0;
        if (!isEmpty) cannon.loaded = otherKind(world);
        emit(CannonClicked, { isEmpty });
      }
      if (action === 'fire' && isAtRest(world) && !canShoot(world)) emit(CannonClicked, { isEmpty: true });
      if (action === 'fire' && canShoot(world)) fire(world, emit);
    }
    if (state.turning !== 0)
      cannon.aim = withinReach(cannon.aim + state.turning * (++state.turnedMs > FINE_MS ? FAST_STEP : 1));
  },
});

const withinReach = (aim: number): number => Math.min(Math.max(aim, -MAX_AIM), MAX_AIM);

const otherKind = (world: World): AmmoKind => (world.get(Cannon).loaded === 'grey' ? 'spooky' : 'grey');

function fire(world: World, emit: SystemContext['emit']): void {
  const { aim, loaded } = world.get(Cannon);
  const { muzzleSpeed } = world.get(Forces);
  const ammo = world.get(Ammo);
  const { x, y } = directionOf(aim);
  const muzzle = { x: CANNON.x + x * CANNON.length, y: CANNON.y + y * CANNON.length };
  createBall(world, loaded, muzzle, BALL_RADIUS, { x: x * muzzleSpeed, y: y * muzzleSpeed });
  Object.assign(world.get(Shot), { isInPlay: true, firedAtMs: world.clock.timeMs, hits: 0 });
  emit(ShotFired, { kind: loaded });
  if (--ammo[loaded] === 0 && ammo.grey + ammo.spooky > 0) world.get(Cannon).loaded = otherKind(world);
}
