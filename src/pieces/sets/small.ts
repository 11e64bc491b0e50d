import { definePieceSet } from '../piece-set';

export default definePieceSet({
  name: 'small',
  title: 'Small',
  pieces: [
    { letter: 'a', rows: ['X'] },
    { letter: 'b', rows: ['XX'] },
    { letter: 'c', rows: ['XXX'] },
    { letter: 'd', rows: ['X.', 'XX'] },
  ],
});
