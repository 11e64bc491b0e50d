import autoRepeat from '../systems/auto-repeat';
import collision from '../systems/collision';
import deal from '../systems/deal';
import dropGuard from '../systems/drop-guard';
import gameOver from '../systems/game-over';
import gravity from '../systems/gravity';
import input from '../systems/input';
import lineClear from '../systems/line-clear';
import lock from '../systems/lock';
import overflow from '../systems/overflow';
import recordColor from '../systems/record-color';
import render from '../systems/render';
import scoring from '../systems/scoring';
import spawn from '../systems/spawn';
import speed from '../systems/speed';
import { defineMode } from './support/mode';

export default defineMode({
  name: 'classic',
  description: 'Random pieces without end. The score sets the speed.',
  rankedBy: 'score',
  systems: [
    deal,
    dropGuard, // before input, so that a slip of the finger never reaches it
    input,
    autoRepeat, // after input, so that a released key moves nothing more
    gravity,
    collision, // after all movement, so that lock sees where the piece ended up
    lock,
    lineClear,
    scoring,
    speed, // after scoring, so that the next piece falls at the new speed
    overflow, // after line-clear, so that a clear can save you at the top
    spawn, // after line-clear too: the new piece needs the room
    recordColor,
    gameOver, // after overflow and spawn, which both can top out
    render,
  ],
  rules: { width: 10, height: 20, rotation: 'srs', randomizer: 'uniform', levelBy: 'score', levelEvery: 1000 },
});
