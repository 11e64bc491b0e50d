import freshStart from '../systems/fresh-start';
import lineClear from '../systems/line-clear';
import render from '../systems/render';
import rhythmClear from '../systems/rhythm-clear';
import { defineMode } from '../rulesets/mode';
import { MODERN_RULES, NEXT_PIECE, PLAY_A_PIECE } from '../rulesets/modern';

export default defineMode({
  name: 'zen',
  description: 'No end and no speed-up. Topping out empties the well.',
  rankedBy: 'nothing',
  systems: [
    ...PLAY_A_PIECE.map((system) => (system === lineClear ? rhythmClear : system)),
    ...NEXT_PIECE,
    freshStart,
    render,
  ],
  rules: { ...MODERN_RULES, levelBy: 'nothing' },
});
