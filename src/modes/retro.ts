import { RETRO_RATE } from '../geometry/tables/retro';
import { defineMode } from '../rulesets/mode';
import { START_LEVEL } from '../rulesets/mode-options';
import deal from '../systems/deal';
import dropPoints from '../systems/drop-points';
import frameTurn from '../systems/frame-turn';
import gameOver from '../systems/game-over';
import lock from '../systems/lock';
import pace from '../systems/pace';
import render from '../systems/render';
import drought from '../systems/retro/drought';
import quadRate from '../systems/retro/quad-rate';
import retroClear from '../systems/retro/retro-clear';
import retroFall from '../systems/retro/retro-fall';
import retroLevel from '../systems/retro/retro-level';
import retroScore from '../systems/retro/retro-score';
import retroShift from '../systems/retro/retro-shift';
import retroSpawn from '../systems/retro/retro-spawn';
import tally from '../systems/tally';

export default defineMode({
  name: 'retro',
  title: 'Retro',
  subtitle: '8-bit rules',
  description:
    'No kicks, hold, ghost or hard drop, and a piece locks as it lands. A quad pays 30 times a single. Keys repeat at the mode’s own slow pace.',
  order: 70,
  group: 'Old school',
  rankedBy: 'score',
  mainStat: 'score',
  systems: [
    deal,
    retroShift, // each frame shifts, then turns, then drops
    frameTurn,
    retroFall,
    lock,
    retroClear,
    retroLevel,
    dropPoints,
    retroScore, // after retro-level, so that a clear is paid at the level that it brings
    tally,
    quadRate,
    pace,
    retroSpawn,
    drought,
    gameOver,
    render,
  ],
  rules: { rotation: 'nes', randomizer: 'reroll', previews: 1, turnRate: RETRO_RATE, startLevel: 0, ghost: false },
  options: { startLevel: START_LEVEL },
  handling: { keysAtSpawn: false },
});
