import { defineMode } from '../rulesets/mode';
import { MODERN_RULES, NEXT_PIECE, PLAY_A_PIECE } from '../rulesets/modern';
import gameOver from '../systems/game-over';
import render from '../systems/render';
import attack from '../systems/versus/attack';
import cancelling from '../systems/versus/cancelling';
import incomingGarbage from '../systems/versus/incoming-garbage';

export default defineMode({
  name: 'versus',
  title: 'Versus',
  description: 'Clears send garbage to your opponent. The last one standing wins.',
  order: 90,
  mainStat: 'attack',
  systems: [
    ...PLAY_A_PIECE,
    attack,
    cancelling, // first, so that an attack stops garbage that is about to enter
    incomingGarbage, // before spawn, so that the new piece meets the raised stack
    ...NEXT_PIECE,
    gameOver,
    render,
  ],
  rules: { ...MODERN_RULES, levelBy: 'nothing', spinners: 'all' },
});
