import {
  defineEvent,
  defineSystem,
  LAST_LEVEL,
  LEVEL_CUE,
  NEVER,
  NOW,
  Progress,
  SECTION_LEVELS,
  type Params,
  type StatContext,
  type StatDeclaration,
} from 'cellfall';

const SECTIONS = Math.ceil(LAST_LEVEL / SECTION_LEVELS);

const NO_SECTIONS: { enteredAtMs: Partial<Record<number, number>> } = { enteredAtMs: {} };

const SectionPassed = defineEvent<{ level: number }>('SectionPassed');

const sectionOf = (level: number): number => Math.min(Math.floor(level / SECTION_LEVELS), SECTIONS - 1);

/** The section that is being played has its time so far, up to the level that it has reached. */
function statOf(section: number): StatDeclaration<StatContext<Params, typeof NO_SECTIONS>> {
  const from = section * SECTION_LEVELS;
  return {
    label: (world) => `${from}–${Math.min(from + SECTION_LEVELS, world.get(Progress).level)}`,
    value({ clock }, { state: { enteredAtMs } }) {
      const fromMs = enteredAtMs[section];
      return fromMs === undefined ? null : (enteredAtMs[section + 1] ?? clock.timeMs) - fromMs;
    },
    format: 'time',
    decimals: 2,
    group: 'Sections',
    order: -1,
  };
}

export default defineSystem({
  name: 'section-times',
  description: 'Times each hundred levels, for the result.',
  runsAtStart: true,
  after: ['speed'],
  state: NO_SECTIONS,
  emits: [SectionPassed],
  stats: Object.fromEntries(
    Array.from({ length: SECTIONS }, (_, section) => [`section${section + 1}`, statOf(section)]),
  ),
  cues: [{ ...LEVEL_CUE, on: SectionPassed }],
  dueAtMs: (world, { state }) => (sectionOf(world.get(Progress).level) in state.enteredAtMs ? NEVER : NOW),
  run(world, { state, emit }) {
    const section = sectionOf(world.get(Progress).level);
    state.enteredAtMs[section] = world.clock.timeMs;
    if (section - 1 in state.enteredAtMs) emit(SectionPassed, { level: section * SECTION_LEVELS });
  },
});
