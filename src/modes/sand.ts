import { defineMode } from '../rulesets/mode';
import autoRepeat from '../systems/auto-repeat';
import collision from '../systems/collision';
import bandClear from '../systems/colors/band-clear';
import pour from '../systems/colors/pour';
import speckle from '../systems/colors/speckle';
import deal from '../systems/deal';
import dropGuard from '../systems/drop-guard';
import gameOver from '../systems/game-over';
import gravity from '../systems/gravity';
import hold from '../systems/hold';
import input from '../systems/input';
import lock from '../systems/lock';
import overflow from '../systems/overflow';
import render from '../systems/render';
import scoring from '../systems/scoring';
import spawn from '../systems/spawn';
import speed from '../systems/speed';
import tally from '../systems/tally';

const GRAINS_A_SIDE = 5;

const enlarged = (drawing: string): string[] =>
  drawing.split('/').flatMap((row) => Array<string>(GRAINS_A_SIDE).fill(row.replace(/./g, '$&'.repeat(GRAINS_A_SIDE))));

const DRAWINGS = { O: 'XX/XX', T: '.X./XXX', J: 'X../XXX', L: '..X/XXX', S: '.XX/XX.', Z: 'XX./.XX' };

export default defineMode({
  name: 'sand',
  title: 'Sand',
  subtitle: 'Pieces crumble',
  description:
    'Each piece crumbles as it lands. Join the two walls with one colour, and that band goes. What then falls may make another.',
  order: 120,
  group: 'Other wells',
  rankedBy: 'score',
  mainStat: 'score',
  systems: [
    deal,
    dropGuard,
    input,
    hold,
    autoRepeat,
    gravity,
    collision,
    lock, // with no delay, and each of the piece's cells is a grain
    pour,
    bandClear,
    scoring,
    speed,
    tally,
    overflow,
    spawn,
    gameOver,
    render,
    speckle, // after render, whose picture it shades
  ],
  rules: {
    width: 60,
    height: 120,
    colors: 'rgby',
    pieces: [
      // Shorter and thicker than the others would have it, since no side may be over 16.
      { letter: 'I', rows: Array<string>(6).fill('X'.repeat(16)) },
      ...Object.entries(DRAWINGS).map(([letter, drawing]) => ({ letter, rows: enlarged(drawing) })),
    ],
    rotation: 'elbow-room',
    randomizer: 'bag',
    previews: 3,
    shiftSquares: 3,
    pullFactor: 14,
    lockDelayMs: 0,
    levelBy: 'lines',
    levelEvery: 6,
    // Or one piece, dropped on the peak, would coat the heap from wall to wall.
    byCorners: false,
  },
});
