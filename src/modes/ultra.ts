import gameOver from '../systems/game-over';
import timeLimit from '../systems/goals/time-limit';
import pace from '../systems/pace';
import render from '../systems/render';
import { defineMode } from '../rulesets/mode';
import { MODERN_RULES, NEXT_PIECE, PLAY_A_PIECE } from '../rulesets/modern';

export default defineMode({
  name: 'ultra',
  description: 'Score all you can in two minutes.',
  rankedBy: 'score',
  systems: [...PLAY_A_PIECE, pace, timeLimit, ...NEXT_PIECE, gameOver, render],
  rules: { ...MODERN_RULES, limitMs: 120_000 },
});
