import freshStart from '../systems/fresh-start';
import render from '../systems/render';
import { defineMode } from './support/mode';
import { MODERN_RULES, NEXT_PIECE, PLAY_A_PIECE } from './support/modern';

export default defineMode({
  name: 'zen',
  description: 'No end and no speed-up. Topping out empties the well.',
  rankedBy: 'nothing',
  systems: [...PLAY_A_PIECE, ...NEXT_PIECE, freshStart, render],
  rules: { ...MODERN_RULES, levelBy: 'nothing' },
});
