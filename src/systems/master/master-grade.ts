import {
  CHECKS,
  defineEvent,
  defineSystem,
  GM,
  GRADE_SCORES,
  gradeName,
  NEVER,
  NOW,
  Progress,
  type World,
} from 'cellfall';

const GradeRaised = defineEvent<{ grade: string }>('GradeRaised');

const gradeOfScore = (world: World): number =>
  GRADE_SCORES.findLastIndex((score) => world.get(Progress).score >= score);

export default defineSystem({
  name: 'master-grade',
  description: 'Grades the score from 9 up to S9. GM takes enough points in time at levels 300, 500 and 999.',
  after: ['scoring', 'speed'],
  isTimed: true,
  state: { grade: 0, checksMade: 0, checksPassed: 0 },
  emits: [GradeRaised],
  stats: {
    grade: { label: 'Grade', value: (_world, { state }) => gradeName(state.grade), order: -25 },
    nextGrade: {
      label: 'Next grade',
      value: (_world, { state }) => GRADE_SCORES.at(state.grade + 1) ?? null,
      shownIn: 'hud',
      order: 15,
      replaces: ['pieceRate'],
    },
  },
  cues: [
    {
      on: GradeRaised,
      text: ({ grade }) => ({ phrase: 'Grade {0}', facts: [grade] }),
      size: 'small',
      notes: 'G4 C5 E5',
    },
  ],
  banner: (_world, { state }) => (state.grade === GM ? 'Grand Master' : null),
  dueAtMs: (world, { state }) =>
    gradeOfScore(world) > state.grade || world.get(Progress).level >= (CHECKS.at(state.checksMade)?.level ?? NEVER)
      ? NOW
      : NEVER,
  run(world, { state, emit }) {
    const { level, score } = world.get(Progress);
    for (const check of CHECKS.slice(state.checksMade).filter((check) => level >= check.level)) {
      state.checksMade++;
      if (score >= check.score && world.clock.timeMs <= check.byMs) state.checksPassed++;
    }
    const grade = state.checksPassed === CHECKS.length ? GM : gradeOfScore(world);
    if (grade <= state.grade) return;
    state.grade = grade;
    emit(GradeRaised, { grade: gradeName(grade) });
  },
});
