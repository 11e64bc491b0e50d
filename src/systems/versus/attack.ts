import {
  Attack,
  ATTACK_TABLES,
  AttackMade,
  defineSystem,
  Incoming,
  isHard,
  LastLock,
  LinesCleared,
  Locked,
  perfectClearLines,
  PieceLocked,
  Settling,
  spinOfClear,
  strengthOf,
  surgeParts,
  Tally,
} from 'cellfall';

/** A chain is charged once its `b2b` is this high. */
const SURGE_FROM = 4;

export default defineSystem({
  name: 'attack',
  description: 'Turns clears into lines of attack, by a table.',
  onlyOnEvents: true,
  params: {
    attackTable: { default: 'charging', choices: ATTACK_TABLES, description: 'What each clear is worth.' },
    marginSeconds: { default: 180, min: 0, max: 3600, unit: 's', description: 'When attacks begin to grow.' },
    marginGrowth: { default: 0.8, min: 0, max: 20, unit: '%', description: 'How much they then grow in a second.' },
    perfectClearDigs: {
      default: false,
      formerly: true,
      description: 'Whether a plain perfect clear gets the line that a quad or a spin gets for removing garbage.',
    },
  },
  provides: [Attack],
  reads: [PieceLocked, LinesCleared],
  emits: [AttackMade],
  stats: {
    attack: { label: 'Attack', value: (world) => world.get(Attack).made, order: -25, replaces: ['lines'] },
    attackRate: {
      label: 'Attack/min',
      value: (world) => (world.get(Attack).made * 60_000) / (world.clock.timeMs || Infinity),
      decimals: 1,
      order: 19,
    },
    attackPerPiece: {
      label: 'Attack/piece',
      value: (world) => world.get(Attack).made / (world.get(Tally).pieces || Infinity),
      decimals: 2,
      shownIn: 'result',
      order: 21,
    },
  },
  run(world, { params: { attackTable: table, marginSeconds, marginGrowth, perfectClearDigs }, read, emit }) {
    const [attack, { timeMs }] = [world.get(Attack), world.clock];
    const margin = 1 + (Math.max(timeMs / 1000 - marginSeconds, 0) * marginGrowth) / 100;
    const make = (lines: number): void => {
      attack.made += lines;
      if (lines > 0) emit(AttackMade, { lines });
    };
    const clears = read(LinesCleared).length > 0 || timeMs < world.get(Settling).untilMs;
    if (read(PieceLocked).length > 0 && !clears) attack.clears = 0;

    for (const { rows } of read(LinesCleared)) {
      const spin = spinOfClear(world.get(LastLock), rows.length);
      const allClear = world.all(Locked).length === 0;
      const clear = { lines: rows.length, spin, allClear, combo: attack.clears++, b2b: attack.hardClears };
      const [hard, charges] = [isHard(clear, table), table === 'charging'];
      attack.hardClears = hard ? clear.b2b + 1 : 0;

      if (charges && !hard && clear.b2b > SURGE_FROM) surgeParts(Math.floor((clear.b2b - 1) * margin)).forEach(make);
      const mayDig = perfectClearDigs ? hard : isHard({ ...clear, allClear: false }, table);
      const digs = charges && mayDig && rows[0] < world.get(Incoming).inWell;
      make(Math.floor(strengthOf(clear, table) * margin) + Number(digs));
      if (allClear) make(Math.floor(perfectClearLines(table) * margin));
    }
  },
});
