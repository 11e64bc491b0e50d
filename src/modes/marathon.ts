import gameOver from '../systems/game-over';
import pace from '../systems/pace';
import render from '../systems/render';
import { defineMode } from '../rulesets/mode';
import { START_LEVEL } from '../rulesets/mode-options';
import { MODERN_RULES, NEXT_PIECE, PLAY_A_PIECE } from '../rulesets/modern';

export default defineMode({
  name: 'marathon',
  title: 'Marathon',
  subtitle: 'Endless',
  description: 'Last as long as you can, a level faster every 10 lines. Quads, T-spins and combos score the most.',
  order: 20,
  group: 'Endless',
  rankedBy: 'score',
  mainStat: 'score',
  systems: [...PLAY_A_PIECE, pace, ...NEXT_PIECE, gameOver, render],
  rules: { ...MODERN_RULES, startLevel: 1 },
  options: { startLevel: START_LEVEL },
});
