import {
  Anchored,
  BonusEarned,
  defineComponent,
  defineEvent,
  defineSystem,
  Hover,
  LinesCleared,
  moveCells,
  NEVER,
  PieceLocked,
  Position,
  raiseStack,
  Settling,
  stackHeightOf,
  UP,
  Well,
  type World,
} from 'cellfall';

/** The lines that fill the meter, and the fewest that can be spent. */
const FULL_CHARGE = 16;
const LEAST_CHARGE = 4;
/** The rows that the next piece may need. The bank is paid out before it would leave fewer. */
const HEADROOM = 4;

/** A cell of a row that was cleared in focus, and waits on the floor. */
const Banked = defineComponent('Banked');

const FocusEntered = defineEvent('FocusEntered');
const BankPaid = defineEvent<{ rows: number[] }>('BankPaid');
const FocusLeft = defineEvent('FocusLeft');

export default defineSystem({
  name: 'focus',
  description: {
    en: 'Stops the fall for a while, and banks the rows that you clear meanwhile.',
    fi: 'Pysäyttää putoamisen hetkeksi ja kerää sillä aikaa poistetut rivit pohjalle.',
  },
  params: {
    focusMs: {
      default: 1250,
      min: 100,
      max: 10_000,
      unit: 'ms',
      description: 'The time that each line of charge buys.',
    },
    bankPoints: {
      default: 50,
      min: 0,
      max: 10_000,
      unit: 'points',
      description: 'The bonus is this times the rows squared.',
    },
  },
  state: { charge: 0, untilMs: 0, bestBank: 0 },
  actions: ['focus'],
  keys: { focus: { label: { en: 'Focus', fi: 'Fokus' }, key: 'KeyV', button: ['b10', 'a3-'] } },
  // These look at the stack as a clear has left it.
  after: ['bombs', 'cascade', 'perfect-clear'],
  reads: [PieceLocked, LinesCleared],
  emits: [FocusEntered, BankPaid, FocusLeft, BonusEarned],
  stats: {
    charge: {
      label: { en: 'Focus', fi: 'Fokus' },
      max: FULL_CHARGE,
      value: ({ clock }, { state, params }) =>
        state.charge || Math.max(state.untilMs - clock.timeMs, 0) / params.focusMs,
      status(world, { state }) {
        if (state.untilMs > 0) return { phrase: '{0} banked', facts: [bankedRows(world).length] };
        return state.charge >= LEAST_CHARGE
          ? { en: 'Ready', fi: 'Valmis' }
          : { en: 'Clear lines', fi: 'Poista rivejä' };
      },
      shownIn: 'hud',
    },
    bestBank: {
      label: { en: 'Best bank', fi: 'Paras potti' },
      value: (_world, { state }) => state.bestBank,
      shownIn: 'result',
    },
  },
  looks: [{ component: Banked, color: '#fff3c4', glows: true }],
  cues: [
    { on: FocusEntered, text: { en: 'Focus!', fi: 'Fokus!' }, size: 'large', notes: 'C4 G4 C5 G5', effect: 'wave' },
    {
      on: BankPaid,
      text: ({ rows }) => ({ phrase: 'Bank ×{0}', facts: [rows.length] }),
      size: 'large',
      sound: ({ rows }) => (rows.length >= 8 ? 'fanfare' : 'chime'),
      effect: 'sweep',
      tune: (tune, { rows }) => tune.arpeggio(Math.min(rows.length + 2, 12)),
    },
    { on: FocusLeft, notes: 'G4 C4' },
  ],
  dueAtMs: (world, { state }) => (state.untilMs > 0 ? Math.max(state.untilMs, world.get(Settling).untilMs) : NEVER),
  run(world, { params, state, read, takeInput, emit }) {
    const now = world.clock.timeMs;
    const cleared = read(LinesCleared).flatMap(({ rows }) => rows).length;
    if (state.untilMs > 0) bank(world, cleared);
    else state.charge = Math.min(state.charge + cleared, FULL_CHARGE);

    for (let input = takeInput(); input; input = takeInput()) {
      if (input.value === UP || state.charge < LEAST_CHARGE) continue;
      state.untilMs = world.get(Hover).untilMs = now + state.charge * params.focusMs;
      state.charge = 0;
      emit(FocusEntered, {});
    }
    if (state.untilMs === 0 || now < world.get(Settling).untilMs) return;

    const rows = bankedRows(world);
    const isOver = now >= state.untilMs;
    if (rows.length > 0 && (isOver || stackHeightOf(world) > world.get(Well).height - HEADROOM)) {
      moveCells(world, ({ x, y }) => (rows.includes(y) ? null : { x, y: y - rows.filter((row) => row < y).length }));
      state.bestBank = Math.max(state.bestBank, rows.length);
      emit(BankPaid, { rows });
      emit(BonusEarned, { points: rows.length * rows.length * params.bankPoints });
    }
    if (!isOver) return;
    state.untilMs = 0;
    emit(FocusLeft, {});
  },
});

/** Brings cleared rows back in under the stack. */
function bank(world: World, rows: number): void {
  for (let row = 0; row < rows; row++) {
    for (const cell of raiseStack(world)) {
      world.add(cell, Banked);
      world.add(cell, Anchored);
    }
  }
}

function bankedRows(world: World): number[] {
  const { y } = world.store(Position);
  return [...new Set(world.all(Banked, Position).map((cell) => y[cell]))].sort((a, b) => a - b);
}
