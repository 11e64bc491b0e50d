import type { Kicks, Offset } from './grid';

/** By the turn, as `0>R`: the offsets to try after none, in order. */
type KickTexts = Partial<Record<string, string>>;

const STATES = ['0', 'R', '2', 'L'];

function table(kicks: KickTexts): Offset[][][] {
  const offset = (pair: string): Offset => pair.split(',').map(Number) as [number, number];
  return STATES.map((from) => STATES.map((to) => `0,0 ${kicks[`${from}>${to}`] ?? ''}`.trim().split(' ').map(offset)));
}

const COMMON = table({
  '0>R': '-1,0 -1,1 0,-2 -1,-2',
  'R>0': '1,0 1,-1 0,2 1,2',
  'R>2': '1,0 1,-1 0,2 1,2',
  '2>R': '-1,0 -1,1 0,-2 -1,-2',
  '2>L': '1,0 1,1 0,-2 1,-2',
  'L>2': '-1,0 -1,-1 0,2 -1,2',
  'L>0': '-1,0 -1,-1 0,2 -1,2',
  '0>L': '1,0 1,1 0,-2 1,-2',
  '0>2': '0,1 1,1 -1,1 1,0 -1,0',
  '2>0': '0,-1 -1,-1 1,-1 -1,0 1,0',
  'R>L': '1,0 1,2 1,1 0,2 0,1',
  'L>R': '-1,0 -1,2 -1,1 0,2 0,1',
});

/** The usual kicks, with those that are given for the straight pieces. */
export function srsKicks(ofStraight: KickTexts): Kicks {
  const straight = table(ofStraight);
  return ({ letter, from, to }) => (letter === 'I' || letter === 'i' ? straight : COMMON)[from][to];
}
