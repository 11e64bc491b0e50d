import { defineRotation } from '../rotation';

const spawn = [1, 0] as const;

export default defineRotation({
  name: 'nes',
  description: 'Pieces come flat side up, and never kick.',
  pieces: [
    { letter: 'I', rows: ['....', '....', 'XXXX', '....'], turns: [['..X.', '..X.', '..X.', '..X.']] },
    { letter: 'T', rows: ['...', 'XXX', '.X.'], spawn },
    { letter: 'J', rows: ['...', 'XXX', '..X'], spawn },
    { letter: 'L', rows: ['...', 'XXX', 'X..'], spawn },
    { letter: 'S', rows: ['...', '.XX', 'XX.'], turns: [['.X.', '.XX', '..X']], spawn },
    { letter: 'Z', rows: ['...', 'XX.', '.XX'], turns: [['..X', '.XX', '.X.']], spawn },
  ],
  kicks: () => [[0, 0]],
});
