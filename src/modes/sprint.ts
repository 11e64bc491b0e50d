import gameOver from '../systems/game-over';
import lineGoal from '../systems/goals/line-goal';
import pace from '../systems/pace';
import render from '../systems/render';
import { defineMode } from '../rulesets/mode';
import { MODERN_RULES, NEXT_PIECE, PLAY_A_PIECE } from '../rulesets/modern';

export default defineMode({
  name: 'sprint',
  title: 'Sprint',
  subtitle: '40 lines',
  description: 'Clear 40 lines as fast as you can. Every 10 lines you see the gap to your best.',
  order: 30,
  group: 'On the clock',
  rankedBy: 'time',
  mainStat: 'linesLeft',
  systems: [...PLAY_A_PIECE, pace, lineGoal, ...NEXT_PIECE, gameOver, render],
  rules: { ...MODERN_RULES, goalLines: 40, paceOf: 'lines' },
});
