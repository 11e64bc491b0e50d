import { skillOf } from '../src/bot/levels';
import { think } from '../src/bot/think';
import { attackAlone, piecesPerRowDug } from './bot-games';
import { median, percentile, report, timed } from './measure';

const SEEDS = [1, 2, 3, 4, 5];
const times: number[] = [];
const bot = {
  skill: skillOf(10),
  answer(question) {
    let moves;
    times.push(timed(() => (moves = think(question))));
    return moves;
  },
};

for (const seed of SEEDS) {
  report(`pieces a row, digging 100 rows, seed ${seed}`, piecesPerRowDug(bot, seed, 100), '');
}
for (const seed of SEEDS) {
  const { perPiece, toppedOut } = attackAlone(bot, seed, 1000);
  report(`attack a piece at level 10, 1,000 pieces, seed ${seed}`, perPiece, toppedOut ? 'and a top-out' : '');
}
report('thinking for a move, median', median(times), 'ms');
report('  99th percentile', percentile(times, 0.99), 'ms');
report('  longest', Math.max(...times), 'ms');
