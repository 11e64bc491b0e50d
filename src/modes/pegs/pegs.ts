import type { System } from '../../engine/system';
import bucket from '../../systems/pegs/bucket';
import cannon from '../../systems/pegs/cannon';
import confusion from '../../systems/pegs/confusion';
import drain from '../../systems/pegs/drain';
import fadeInTurn from '../../systems/pegs/fade-in-turn';
import fadeTogether from '../../systems/pegs/fade-together';
import kaBoom from '../../systems/pegs/ka-boom';
import light from '../../systems/pegs/light';
import pegPoints from '../../systems/pegs/peg-points';
import pegRender from '../../systems/pegs/peg-render';
import physics from '../../systems/pegs/physics';
import shot from '../../systems/pegs/shot';
import spooky from '../../systems/pegs/spooky';
import unstick from '../../systems/pegs/unstick';
import zombie from '../../systems/pegs/zombie';

export const REMOVALS = { together: fadeTogether, 'in-turn': fadeInTurn };

/** A game of Pegs. The systems of the level's goal follow these. */
export const pegSystems = (removal: keyof typeof REMOVALS): System[] => [
  cannon,
  bucket, // before physics, whose step then takes it where it is going
  physics,
  light,
  zombie,
  kaBoom,
  confusion, // after the other two, which look for a peg where it was hit
  spooky, // before drain, which would have the ball otherwise
  drain,
  unstick,
  shot, // after all that takes balls away
  REMOVALS[removal],
  pegPoints, // after all that takes pegs away
  pegRender,
];
