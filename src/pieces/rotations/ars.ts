import type { TurnAttempt } from '../../geometry/grid';
import type { DrawnPiece } from '../../geometry/shapes';
import { defineRotation } from '../rotation';

const drawn = (letter: string, drawings: string): DrawnPiece => {
  const [rows, ...turns] = drawings.split(' ').map((drawing) => drawing.split('/'));
  return { letter, rows, turns };
};

export default defineRotation({
  name: 'ars',
  description: 'Pieces come flat side up, and kick one step right or left. The I never kicks.',
  pieces: [
    drawn('I', '..../XXXX/..../.... ..X./..X./..X./..X.'),
    drawn('T', '.../XXX/.X. .X./XX./.X. .../.X./XXX .X./.XX/.X.'),
    drawn('J', '.../XXX/..X .X./.X./XX. .../X../XXX .XX/.X./.X.'),
    drawn('L', '.../XXX/X.. XX./.X./.X. .../..X/XXX .X./.X./.XX'),
    drawn('S', '.../.XX/XX. X../XX./.X.'),
    drawn('Z', '.../XX./.XX ..X/.XX/.X.'),
  ],
  kicks: (turn) => (turn.letter === 'I' || isBlockedInMiddle(turn) ? [0] : [0, 1, -1]).map((x) => [x, 0]),
});

/** A flat J, L or T may not kick if the first of its turned cells that is blocked, in reading order, is in the middle. */
function isBlockedInMiddle({ letter, from, squares, middle, isFilled }: TurnAttempt): boolean {
  if (!'JLT'.includes(letter) || from % 2 === 1) return false;
  const inReadingOrder = squares().sort((a, b) => b.y - a.y || a.x - b.x);
  return inReadingOrder.find(({ x, y }) => isFilled(x, y))?.x === middle;
}
