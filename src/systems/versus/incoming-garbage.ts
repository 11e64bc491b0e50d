import {
  AttackArrived,
  defineSystem,
  GARBAGE_ACTION,
  GARBAGE_CUE,
  GarbageRaised,
  Incoming,
  isAtCeiling,
  LinesCleared,
  NEVER,
  PieceLocked,
  PUSH_OUT_PARAM,
  raiseStack,
  Settling,
  takeAttacks,
  ToppedOut,
  TRAVEL_PARAM,
  Well,
} from 'cellfall';

const CHANCE = { min: 0, max: 100, unit: '%' };

export default defineSystem({
  name: 'incoming-garbage',
  description: "Takes an opponent's attacks, and lets them in as garbage when a piece locks.",
  after: ['cancelling'],
  params: {
    travelMs: TRAVEL_PARAM,
    comboBlocks: { default: true, description: 'Whether a piece that clears keeps garbage out.' },
    garbageCap: { default: 8, min: 1, max: 40, unit: 'rows', description: 'The most that enter at one lock.' },
    newHoleBetween: { ...CHANCE, default: 100, description: 'The chance that an attack draws a new hole.' },
    newHoleWithin: { ...CHANCE, default: 0, description: 'The same, for each further line of it.' },
    entersAfterSlowClear: {
      default: true,
      formerly: false,
      description: 'Whether garbage that a clear lets in also enters if that clear takes time.',
    },
    pushOutTopsOut: PUSH_OUT_PARAM,
  },
  /** `isLetIn` holds from a clear that lets garbage in until the rows have settled. */
  state: { hole: -1, isLetIn: false },
  actions: [GARBAGE_ACTION],
  provides: [Incoming],
  reads: [PieceLocked, LinesCleared],
  emits: [AttackArrived, GarbageRaised, ToppedOut],
  cues: [{ on: AttackArrived, notes: 'A3 F3' }, GARBAGE_CUE],
  dueAtMs: (world, { state }) => (state.isLetIn ? world.get(Settling).untilMs : NEVER),
  run(world, { params, state, takeInput, read, random, emit }) {
    const [incoming, now] = [world.get(Incoming), world.clock.timeMs];
    const { attacks } = incoming;
    takeAttacks(world, takeInput, emit, params.travelMs);

    const clears = read(LinesCleared);
    for (const { rows } of clears) incoming.inWell -= rows.filter((row) => row < incoming.inWell).length;
    const isLetIn = state.isLetIn || (clears.length > 0 && !params.comboBlocks);
    const isSettling = now < world.get(Settling).untilMs;
    state.isLetIn = isLetIn && isSettling && params.entersAfterSlowClear;
    if (isSettling || !(isLetIn || (clears.length === 0 && read(PieceLocked).length > 0))) return;

    let [count, pushesOut] = [0, false];
    for (; count < params.garbageCap && attacks.length > 0 && attacks[0].readyAtMs <= now; count++) {
      const chance = attacks[0].hasBegun ? params.newHoleWithin : params.newHoleBetween;
      if (state.hole < 0 || random(100) < chance) state.hole = random(world.get(Well).width);
      pushesOut ||= isAtCeiling(world);
      raiseStack(world, state.hole);
      attacks[0].hasBegun = true;
      if (--attacks[0].lines === 0) attacks.shift();
    }
    incoming.received += count;
    incoming.inWell += count;
    if (count > 0) emit(GarbageRaised, { count });
    if (pushesOut && params.pushOutTopsOut) emit(ToppedOut, { because: 'overflow' });
  },
});
