import { inLanguage } from '../chosen-language';
import { formatNumber } from '../format';

/** The texts of versus. */
export const matches = {
  opponent: 'Opponent',
  aBot: 'A bot',
  aFriend: 'A friend',
  level: 'Level',
  levels: [
    'Slow, and often misses its column.',
    'Takes each line as it comes.',
    'Looks at the next piece.',
    'Has learnt to tuck.',
    'Saves up for quads and spins.',
    'Plans four pieces ahead.',
    'Keeps back-to-back going.',
    'Plans with the whole queue.',
    'Seldom slips.',
    'Never slips, and never lets up.',
  ],
  pace: (pace: number) => `${formatNumber(pace)} pieces a second.`,
  beaten: (level: number) => (level > 0 ? `Best beaten: level ${level}` : 'No bot beaten yet'),
  firstTo: 'Rounds to win',
  rules: 'Rules',
  attackTable: 'Attack',
  tableHelp: {
    charging: 'In Versus any piece can spin. Four back-to-backs charge a surge, which goes when the chain breaks.',
    chaining: 'Combos multiply an attack, and a long back-to-back chain adds more and more.',
    classic: 'Fixed bonuses for back-to-back and combos.',
    modern: 'As Classic, with weaker combos.',
  },
  howTo:
    'Clear two or more lines to attack. The bar beside your well is garbage on its way: red lands when your next piece clears nothing, and your own attacks cancel it.',
  pads: 'With two gamepads, each has one. A single gamepad is Player 2’s.',
  changeKey: (command: string, key: string) => `${command}: ${key}. Change it`,
  pressKey: 'Press the new key. If it is in use, the two change places.',
  youWin: 'You win!',
  wins: (name: string) => `${name} wins`,
  unfinished: 'Unfinished',
  forfeited: (names: string) => `Forfeited: ${names}`,
  round: (number: number) => `Round ${number}`,
  rounds: 'Rounds',
  leave: 'Leave the match',
  leaveHelp: 'You can continue it from the menu.',
  wantsRematch: (names: string) => `Ready for a rematch: ${names}`,
  giveUp: { title: 'Put this match away?', text: 'It stays in the history, unfinished.', yes: 'Put it away' },
  again: 'Rematch',
  nextLevel: (level: number) => `Try level ${level}`,
  figures: { perMinute: 'Attack/min', pieceRate: 'Pieces/s', perPiece: 'Attack/piece', sent: 'Lines sent' },
  plot: 'Attack so far',
  heights: 'Stack height',
  none: 'No matches yet.',
  open: 'Result and replay',
  deleteQuestion: { title: 'Delete this match?', text: 'Its replay goes with it.', yes: 'Delete' },
};

export const matchTexts = inLanguage('matches', matches);
