import { srsKicks } from '../../geometry/srs-kicks';
import { defineRotation } from '../rotation';

export default defineRotation({
  name: 'srs-plus',
  description: 'As srs, but the I kicks alike to the left and to the right.',
  kicks: srsKicks({
    '0>R': '1,0 -2,0 -2,-1 1,2',
    'R>0': '-1,0 2,0 -1,-2 2,1',
    'R>2': '-1,0 2,0 -1,2 2,-1',
    '2>R': '-2,0 1,0 -2,1 1,-2',
    '2>L': '2,0 -1,0 2,1 -1,-2',
    'L>2': '1,0 -2,0 1,2 -2,-1',
    'L>0': '1,0 -2,0 1,-2 -2,1',
    '0>L': '-1,0 2,0 2,-1 -1,2',
    '0>2': '0,1',
    '2>0': '0,-1',
    'R>L': '1,0',
    'L>R': '-1,0',
  }),
});
