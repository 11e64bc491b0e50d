import gameOver from '../systems/game-over';
import pace from '../systems/pace';
import render from '../systems/render';
import { defineMode } from '../rulesets/mode';
import { MODERN_RULES, NEXT_PIECE, PLAY_A_PIECE } from '../rulesets/modern';

export default defineMode({
  name: 'marathon',
  description: 'No end, and a level every 10 lines.',
  rankedBy: 'score',
  systems: [...PLAY_A_PIECE, pace, ...NEXT_PIECE, gameOver, render],
  rules: { ...MODERN_RULES, startLevel: 1 },
});
