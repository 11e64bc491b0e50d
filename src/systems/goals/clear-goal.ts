import { defineSystem, LastLock, LinesCleared, spinOfClear } from 'cellfall';

export default defineSystem({
  name: 'clear-goal',
  description: 'Wins the game at one kind of clear, such as a T-spin double.',
  onlyOnEvents: true,
  params: {
    clearLines: { default: 2, min: 1, max: 4, unit: 'lines', description: 'How many go at once.' },
    clearSpin: { default: 'full', choices: ['none', 'mini', 'full'], description: 'The spin that it takes.' },
  },
  reads: [LinesCleared],
  isRace: true,

  run(world, { params: { clearLines, clearSpin }, read }) {
    const hasSpin = clearSpin === 'none' || spinOfClear(world.get(LastLock), clearLines) === clearSpin;
    if (hasSpin && read(LinesCleared).some(({ rows }) => rows.length === clearLines)) world.clock.status = 'won';
  },
});
