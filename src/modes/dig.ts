import gameOver from '../systems/game-over';
import garbage from '../systems/garbage';
import targetGoal from '../systems/goals/target-goal';
import pace from '../systems/pace';
import render from '../systems/render';
import { defineMode } from '../rulesets/mode';
import { MODERN_RULES, NEXT_PIECE, PLAY_A_PIECE } from '../rulesets/modern';

export default defineMode({
  name: 'dig',
  title: 'Dig',
  subtitle: '18 rows down',
  description: 'Dig through 18 rows of grey garbage as fast as you can. Each row has one hole.',
  order: 50,
  group: 'On the clock',
  rankedBy: 'time',
  mainStat: 'rowsLeft',
  systems: [
    ...PLAY_A_PIECE,
    garbage, // before the goal, so that the well has no targets only when the supply has run out
    pace,
    targetGoal,
    ...NEXT_PIECE,
    gameOver,
    render,
  ],
  rules: { ...MODERN_RULES, garbageRows: 18, garbageShown: 10, paceOf: 'garbage' },
});
