import { TETROMINOES } from '../../geometry/shapes';
import { definePieceSet } from '../piece-set';

export default definePieceSet({ name: 'tetrominoes', title: 'The seven', pieces: [TETROMINOES] });
