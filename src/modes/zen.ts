import freshStart from '../systems/fresh-start';
import lineClear from '../systems/line-clear';
import render from '../systems/render';
import rhythmClear from '../systems/rhythm-clear';
import { defineMode } from '../rulesets/mode';
import { MODERN_RULES, NEXT_PIECE, PLAY_A_PIECE } from '../rulesets/modern';

export default defineMode({
  name: 'zen',
  title: 'Zen',
  subtitle: 'No pressure',
  description: 'No end, no speed-up and no ranking. If the stack tops out, the well empties and you play on.',
  order: 60,
  group: 'Endless',
  rankedBy: 'nothing',
  mainStat: 'score',
  systems: [
    ...PLAY_A_PIECE.map((system) => (system === lineClear ? rhythmClear : system)),
    ...NEXT_PIECE,
    freshStart,
    render,
  ],
  rules: { ...MODERN_RULES, levelBy: 'nothing' },
});
