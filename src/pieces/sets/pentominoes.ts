import { PENTOMINOES } from '../../geometry/shapes';
import { definePieceSet } from '../piece-set';

export default definePieceSet({ name: 'pentominoes', title: 'Pentominoes', pieces: [PENTOMINOES] });
