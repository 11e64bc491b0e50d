import { srsKicks } from '../../geometry/srs-kicks';
import { defineRotation } from '../rotation';

export default defineRotation({
  name: 'srs',
  description: 'A turn that does not fit tries four nearby places.',
  kicks: srsKicks({
    '0>R': '-2,0 1,0 -2,-1 1,2',
    'R>0': '2,0 -1,0 2,1 -1,-2',
    'R>2': '-1,0 2,0 -1,2 2,-1',
    '2>R': '1,0 -2,0 1,-2 -2,1',
    '2>L': '2,0 -1,0 2,1 -1,-2',
    'L>2': '-2,0 1,0 -2,-1 1,2',
    'L>0': '1,0 -2,0 1,-2 -2,1',
    '0>L': '-1,0 2,0 -1,2 2,-1',
  }),
});
