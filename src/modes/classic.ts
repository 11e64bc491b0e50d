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
import { defineMode } from '../rulesets/mode';
import { CLASSIC_STYLES } from '../rulesets/mode-options';

export default defineMode({
  name: 'classic',
  title: 'Classic',
  subtitle: 'The plain game',
  description:
    'Fill rows to clear them. More rows at once score more, and the score sets the speed. Keep the stack below the top.',
  order: 10,
  group: 'Endless',
  rankedBy: 'score',
  mainStat: 'score',
  // These run from the top, once for each millisecond. Only render runs once a frame.
  systems: [
    deal, // fills the queue of coming pieces
    dropGuard, // before input, so that a hard drop by a slip of the finger never reaches it
    input, // shifts, turns and drops the piece
    autoRepeat, // after input, so that a released key moves nothing more
    gravity,
    collision, // marks the piece as grounded; after all movement, so that lock sees where it ended up
    lock, // freezes a dropped or long-grounded piece into the stack
    lineClear,
    scoring,
    speed, // after scoring, so that the next piece falls at the new speed
    overflow, // tops out if the stack is above the field; after line-clear, so that a clear can save you
    spawn, // brings in the next piece; after line-clear too, as it needs the room
    recordColor, // colours the new piece by how near the score is to your best
    gameOver, // after overflow and spawn, which both can top out
    render,
  ],
  rules: { width: 10, height: 20, rotation: 'srs', randomizer: 'uniform', levelBy: 'score', levelEvery: 1000 },
  options: CLASSIC_STYLES,
});
