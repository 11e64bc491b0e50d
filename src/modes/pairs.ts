import { defineMode } from '../rulesets/mode';
import autoRepeat from '../systems/auto-repeat';
import collision from '../systems/collision';
import columnOut from '../systems/colors/column-out';
import groupClear from '../systems/colors/group-clear';
import pour from '../systems/colors/pour';
import deal from '../systems/deal';
import dropGuard from '../systems/drop-guard';
import gameOver from '../systems/game-over';
import gravity from '../systems/gravity';
import input from '../systems/input';
import lock from '../systems/lock';
import render from '../systems/render';
import scoring from '../systems/scoring';
import spawn from '../systems/spawn';
import speed from '../systems/speed';
import tally from '../systems/tally';

export default defineMode({
  name: 'pairs',
  title: 'Pairs',
  subtitle: 'Colour chains',
  description:
    'Four of one colour that touch go, and what falls may make a chain, which scores far more. Keep the third column free.',
  order: 130,
  group: 'Other wells',
  rankedBy: 'score',
  mainStat: 'score',
  systems: [
    deal,
    dropGuard,
    input,
    autoRepeat,
    gravity,
    collision,
    lock,
    pour, // each cell falls by itself, straight down
    groupClear, // after pour, which tells it when all is still
    scoring,
    speed,
    tally,
    columnOut, // after group-clear, so that a chain can save you
    spawn,
    gameOver,
    render,
  ],
  rules: {
    width: 6,
    height: 12,
    colors: 'rgby',
    // The first colour is the middle of the box, so the second turns round it.
    pieces: [{ letter: 'a', rows: ['.2.', '.1.', '...'] }],
    rotation: 'pivot',
    halfTurns: true,
    previews: 2,
    stepMs: 30,
    slides: false,
    holdsPiece: true,
    levelBy: 'lines',
    levelEvery: 15,
  },
});
