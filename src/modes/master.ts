import { MASTER_RATE } from '../geometry/tables/master';
import { defineMode } from '../rulesets/mode';
import deal from '../systems/deal';
import frameTurn from '../systems/frame-turn';
import gameOver from '../systems/game-over';
import lineClear from '../systems/line-clear';
import lock from '../systems/lock';
import ghostLimit from '../systems/master/ghost-limit';
import masterFall from '../systems/master/master-fall';
import masterGrade from '../systems/master/master-grade';
import masterLevel from '../systems/master/master-level';
import masterRest from '../systems/master/master-rest';
import masterScore from '../systems/master/master-score';
import masterShift from '../systems/master/master-shift';
import masterSink from '../systems/master/master-sink';
import masterSpawn from '../systems/master/master-spawn';
import sectionTimes from '../systems/master/section-times';
import pace from '../systems/pace';
import render from '../systems/render';
import tally from '../systems/tally';

export default defineMode({
  name: 'master',
  title: 'Master',
  subtitle: 'Earn a grade',
  description:
    'Reach level 999 and earn a grade. From 500, pieces land at once: hold a turn as one comes in, and slide it into place. Soft drop locks. Keys repeat at the mode’s own pace.',
  order: 80,
  group: 'Old school',
  rankedBy: 'score',
  mainStat: 'grade',
  systems: [
    deal,
    frameTurn, // each frame turns, then shifts, then drops
    masterShift,
    masterFall,
    masterRest,
    lock,
    lineClear,
    masterScore, // before master-level, so that a clear is paid at the level before it
    tally,
    pace,
    masterSpawn,
    masterLevel,
    masterSink, // after master-level, which the new piece has just raised
    masterGrade,
    sectionTimes,
    gameOver,
    render,
    ghostLimit,
  ],
  rules: { rotation: 'ars', randomizer: 'history', previews: 1, turnRate: MASTER_RATE },
  handling: { keysAtSpawn: true },
});
