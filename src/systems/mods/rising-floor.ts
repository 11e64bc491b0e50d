import {
  defineSystem,
  isAtCeiling,
  PUSH_OUT_PARAM,
  raiseStack,
  Settling,
  stackHeightOf,
  ToppedOut,
  Well,
} from 'cellfall';

export default defineSystem({
  name: 'rising-floor',
  description: 'Pushes a garbage row in from below on a timer, and tops out if that lifts the stack above the field.',
  params: {
    riseEveryMs: { default: 8000, min: 200, max: 60_000, unit: 'ms', description: 'The time between rows.' },
    holeMoves: {
      default: 30,
      min: 0,
      max: 100,
      unit: '%',
      description: 'The chance that the hole is in a new column.',
    },
    pushOutTopsOut: PUSH_OUT_PARAM,
  },
  state: { hole: -1 },
  emits: [ToppedOut],
  everyMs: (params) => params.riseEveryMs,
  // Not while rows are on their way out.
  dueAtMs: (world) => world.get(Settling).untilMs,
  run(world, { params, state, random, emit }) {
    const { width, height } = world.get(Well);
    if (state.hole < 0) state.hole = random(width);
    else if (random(100) < params.holeMoves) state.hole = (state.hole + 1 + random(width - 1)) % width;
    const pushesOut = params.pushOutTopsOut && isAtCeiling(world);
    raiseStack(world, state.hole);
    if (pushesOut || stackHeightOf(world) > height) emit(ToppedOut, { because: 'overflow' });
  },
});
