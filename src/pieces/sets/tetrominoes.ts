import { TETROMINOES } from '../../rules/shapes';
import { definePieceSet } from '../piece-set';

export default definePieceSet({ name: 'tetrominoes', title: 'The seven', pieces: [TETROMINOES] });
