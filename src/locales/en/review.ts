import { inLanguage } from '../chosen-language';
import { counted, formatDecimal, formatNumber } from '../format';

/** The texts of a game's review. */
export const review = {
  working: 'The bot is going through the game',
  notReviewed: (reason: string) => `There is no review. ${reason}`,
  noPieces: 'No piece was placed.',
  percent: (percent: number) => `${formatDecimal(percent, 1)}%`,
  aims: {
    attack: 'Judged for attack and safety.',
    lines: 'Judged for clearing the lines in few pieces.',
    digging: 'Judged for digging down in few pieces.',
    score: 'Judged for score and safety.',
  },
  byItsRules: (tapsASecond: number) =>
    `Judged by trying moves under its own rules, at up to ${formatDecimal(Math.min(tapsASecond, 30), 0)} taps a second.`,
  sureness: {
    sure: 'The bot knows these rules well.',
    fair: 'The bot is fairly sure.',
    rough: 'Take it as a rough guide.',
  },
  grades: { best: 'Best', good: 'Good', inaccuracy: 'Inaccuracy', mistake: 'Mistake', blunder: 'Blunder' },
  verdicts: {
    best: 'The best move.',
    good: 'A good move.',
    inaccuracy: 'An inaccuracy.',
    mistake: 'A mistake.',
    blunder: 'A blunder.',
  },
  because: (reason: string) => `It ${reason}.`,
  plot: 'Stack height, and the mistakes',
  worst: 'The moments that cost most',
  noneCostly: 'No move cost much',
  piece: (number: number) => `Piece ${formatNumber(number)}`,
  inSight: (queue: string, hold: string) => `pieces ${queue}${hold && `, with ${hold} in hold`}`,
  now: 'Now',
  played: 'Played',
  better: 'Better',
  withHold: 'after a hold',
  later: (pieces: number) => `${counted(pieces, 'piece')} later, at best`,
  noClears: 'no clears',
  tryAgain: 'Try again',
  undoToRetry: 'Undo for another try.',
  noLevel: (why: string) => `This moment would make a level that can’t be played. ${why} Choose another piece.`,
  emptyWell: 'The well is empty, so there is nothing to clear.',
  waiting: (lines: number) => `${counted(lines, 'line')} of garbage waiting`,
  saveAsLevel: 'Save as a level',
};

export const reviewTexts = inLanguage('review', review);
