import {
  addCell,
  AttackArrived,
  defineSystem,
  GARBAGE_ACTION,
  GARBAGE_CUE,
  GarbageRaised,
  Incoming,
  NEVER,
  PieceLocked,
  Settling,
  StackSettled,
  takeAttacks,
  TRAVEL_PARAM,
  Well,
} from 'cellfall';

export default defineSystem({
  name: 'falling-garbage',
  description:
    "Takes an opponent's attacks, and lets them fall from above as single cells, once a piece and its chain are done.",
  standsInFor: 'incoming-garbage',
  runsAtStart: true,
  after: ['cancelling', 'line-clear'],
  params: {
    travelMs: TRAVEL_PARAM,
    garbageCap: { default: 5, min: 1, max: 19, unit: 'rows', description: 'The most that enter at one lock.' },
  },
  state: { mayEnter: false },
  actions: [GARBAGE_ACTION],
  provides: [Incoming],
  reads: [PieceLocked, StackSettled],
  emits: [AttackArrived, GarbageRaised],
  cues: [{ on: AttackArrived, notes: 'A3 F3' }, GARBAGE_CUE],

  dueAtMs: () => NEVER,

  run(world, { params, state, takeInput, read, random, emit }) {
    const [incoming, now, { width, height }] = [world.get(Incoming), world.clock.timeMs, world.get(Well)];
    incoming.perRow = width;
    takeAttacks(world, takeInput, emit, params.travelMs);

    state.mayEnter ||= read(PieceLocked).length > 0;
    if (!state.mayEnter || read(StackSettled).length === 0 || now < world.get(Settling).untilMs) return;
    state.mayEnter = false;

    const { attacks } = incoming;
    let [count, columns] = [0, [] as number[]];
    for (; count < params.garbageCap * width && attacks.length > 0 && attacks[0].readyAtMs <= now; count++) {
      // Whole rows first. The rest go to columns by chance, one to each.
      if (columns.length === 0) columns = Array.from({ length: width }, (_, x) => x);
      addCell(world, columns.splice(random(columns.length), 1)[0], height + 1 + Math.floor(count / width));
      if (--attacks[0].lines === 0) attacks.shift();
    }
    if (count === 0) return;
    incoming.received += count;
    world.get(Settling).untilMs = now + 1;
    emit(GarbageRaised, { count: Math.ceil(count / width) });
  },
});
