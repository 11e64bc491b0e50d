import type { System } from '../engine/system';
import autoRepeat from '../systems/auto-repeat';
import backToBack from '../systems/back-to-back';
import collision from '../systems/collision';
import combo from '../systems/combo';
import deal from '../systems/deal';
import dropGuard from '../systems/drop-guard';
import dropPoints from '../systems/drop-points';
import finesse from '../systems/finesse';
import gravity from '../systems/gravity';
import hold from '../systems/hold';
import input from '../systems/input';
import lineClear from '../systems/line-clear';
import lock from '../systems/lock';
import lockOut from '../systems/lock-out';
import perfectClear from '../systems/perfect-clear';
import scoring from '../systems/scoring';
import spawn from '../systems/spawn';
import speed from '../systems/speed';
import spin from '../systems/spin';
import tally from '../systems/tally';
import type { Tuning } from './resolved-ruleset';

// What the modern modes share. Each puts its own goal between the two lists, so that a win beats a top-out.

/** From a key press to the points that it earns. */
export const PLAY_A_PIECE: readonly System[] = [
  deal,
  dropGuard, // before input, so that a slip of the finger never reaches it
  input,
  hold,
  autoRepeat, // after input and hold, so that it moves no piece that they are done with
  gravity,
  collision,
  lock,
  spin, // before line-clear, which takes away the corners that it counts
  finesse, // before line-clear too: it needs the stack that the piece met
  lineClear,
  backToBack,
  combo,
  perfectClear, // after back-to-back, which raises its bonus
  dropPoints,
  scoring, // after every bonus
  speed, // after scoring, so that a clear is paid at the level before it
  tally,
];

/** Tops out, or brings in the next piece. */
export const NEXT_PIECE: readonly System[] = [lockOut, spawn];

export const MODERN_RULES: Tuning = {
  rotation: 'srs-plus',
  halfTurns: true,
  randomizer: 'bag',
  previews: 5,
  timesLevel: true,
  levelBy: 'lines',
  levelEvery: 10,
};
