import { defineMode } from '../rulesets/mode';
import { NEXT_PIECE, PLAY_A_PIECE } from '../rulesets/modern';
import dropPoints from '../systems/drop-points';
import finesse from '../systems/finesse';
import gameOver from '../systems/game-over';
import render from '../systems/render';
import scoring from '../systems/scoring';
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
    // Only attack counts here.
    ...PLAY_A_PIECE.filter((system) => ![finesse, dropPoints, scoring].includes(system)),
    attack,
    cancelling, // first, so that an attack stops garbage that is about to enter
    incomingGarbage, // before spawn, so that the new piece meets the raised stack
    ...NEXT_PIECE,
    gameOver,
    render,
  ],
  rules: { rotation: 'srs-plus', halfTurns: true, randomizer: 'bag', previews: 5, levelBy: 'nothing', spinners: 'all' },
});
