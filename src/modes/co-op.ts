import { defineMode } from '../rulesets/mode';
import { MODERN_RULES, NEXT_PIECE, PLAY_A_PIECE } from '../rulesets/modern';
import playerColors from '../systems/colors/player-colors';
import finesse from '../systems/finesse';
import gameOver from '../systems/game-over';
import pace from '../systems/pace';
import render from '../systems/render';

export default defineMode({
  name: 'co-op',
  title: 'Co-op',
  subtitle: '2 to 4 players',
  description:
    'Fill one wide well together, for one score. Each has their own piece, queue and hold, and pieces block each other.',
  order: 110,
  group: 'Other wells',
  rankedBy: 'score',
  mainStat: 'score',
  systems: [
    ...PLAY_A_PIECE.filter((system) => system !== finesse), // the shortest way may have had a friend in it
    pace,
    ...NEXT_PIECE,
    playerColors,
    gameOver,
    render,
  ],
  rules: { ...MODERN_RULES, players: 2, width: 20, previews: 3, levelEvery: 6 },
  options: {
    players: {
      label: 'Players',
      help: 'Each has its own top five',
      choices: [
        [2, '2'],
        [3, '3'],
        [4, '4'],
      ],
      describe: (players) => ({ phrase: '{0} players', facts: [Number(players)] }),
    },
  },
});
