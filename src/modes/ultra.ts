import gameOver from '../systems/game-over';
import timeLimit from '../systems/goals/time-limit';
import pace from '../systems/pace';
import render from '../systems/render';
import { defineMode } from '../rulesets/mode';
import { MODERN_RULES, NEXT_PIECE, PLAY_A_PIECE } from '../rulesets/modern';

export default defineMode({
  name: 'ultra',
  title: 'Ultra',
  subtitle: 'Two minutes',
  description: 'Score all you can in two minutes. Chain quads and T-spins back to back for half as much again.',
  order: 40,
  group: 'On the clock',
  rankedBy: 'score',
  mainStat: 'score',
  systems: [...PLAY_A_PIECE, pace, timeLimit, ...NEXT_PIECE, gameOver, render],
  rules: { ...MODERN_RULES, limitMs: 120_000 },
});
