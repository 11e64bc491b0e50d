import { fits, type Grid } from './grid';
import type { Pose } from './pose';
import { SHAPES, type Square } from './shapes';

export const ROTATION_SYSTEMS = ['srs', 'srs-plus'] as const;
export type RotationSystem = (typeof ROTATION_SYSTEMS)[number];

/** Clockwise: 1 is a right turn, 2 a half turn and 3 a left turn. */
export type QuarterTurns = 1 | 2 | 3;

/** The offsets to try, in order, by the rotation before a turn and the one after it. The first is no kick at all. */
type KickTable = readonly (readonly (readonly Square[])[])[];

const STATES = ['0', 'R', '2', 'L'];

function table(kicks: Partial<Record<string, string>>): KickTable {
  const offset = (pair: string): Square => {
    const [x, y] = pair.split(',').map(Number);
    return { x, y };
  };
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

const STRAIGHT: Record<RotationSystem, KickTable> = {
  srs: table({
    '0>R': '-2,0 1,0 -2,-1 1,2',
    'R>0': '2,0 -1,0 2,1 -1,-2',
    'R>2': '-1,0 2,0 -1,2 2,-1',
    '2>R': '1,0 -2,0 1,-2 -2,1',
    '2>L': '2,0 -1,0 2,1 -1,-2',
    'L>2': '-2,0 1,0 -2,-1 1,2',
    'L>0': '1,0 -2,0 1,-2 -2,1',
    '0>L': '-1,0 2,0 -1,2 2,-1',
  }),
  'srs-plus': table({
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
};

interface Turn {
  readonly pose: Pose;
  /** Which offset fitted: 0 in place, 1 the first kick, and so on. */
  readonly kick: number;
}

/** Where a turn puts a piece, or null if it fits nowhere. */
export function findTurn(grid: Grid, from: Pose, quarterTurns: QuarterTurns, system: RotationSystem): Turn | null {
  const rotation = (from.rotation + quarterTurns) % 4;
  const { letter, outlines } = SHAPES[from.kind];
  const offsets = (letter === 'I' || letter === 'i' ? STRAIGHT[system] : COMMON)[from.rotation][rotation];
  for (let kick = 0; kick < offsets.length; kick++) {
    const x = from.x + offsets[kick].x;
    const y = from.y + offsets[kick].y;
    if (fits(grid, outlines[rotation], x, y)) return { pose: { kind: from.kind, rotation, x, y }, kick };
  }
  return null;
}
