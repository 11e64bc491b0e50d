import { GRADES, isFault } from '../bot/judge';
import { wordsOfReason } from '../bot/reasons';
import { inEnglish } from '../engine/presentation/words';
import { clockTime } from '../formats/reading/problems';
import { fullReviewOf, summaryOf } from '../runtime/review/review';
import { readNumbers } from './numbers';
import { hideProgress, showProgress } from './progress';
import { readReplay } from './read-file';

const SURENESS = {
  sure: 'The bot knows these rules well.',
  fair: 'The bot has tried the moves under these rules, and is fairly sure.',
  rough: 'Take it as a rough guide.',
};

type Flags = { json?: boolean; player?: string; round?: string };

/** Has the bot grade a replay from a file or a link, and prints its mistakes. */
export async function review(source: string, flags: Flags): Promise<void> {
  const replay = await readReplay(source);
  const [players, rounds] = 'rounds' in replay ? [replay.players.length, replay.rounds.length] : [1, 1];
  const { player, round } = readNumbers(
    { player: { default: 1, min: 1, max: players }, round: { default: rounds, min: 1, max: rounds } },
    flags,
  );
  const board = 'rounds' in replay ? replay.rounds[round - 1][player - 1] : replay;
  const full = fullReviewOf(board, (done, total) => showProgress(done, total, 'pieces'));
  const summary = summaryOf(full);
  hideProgress();
  if (flags.json) {
    console.log(JSON.stringify(summary));
    return;
  }
  const counts = GRADES.map((grade) => `${grade} ${summary.moves.filter((move) => move.grade === grade).length}`);
  console.log(`Accuracy ${summary.accuracy?.toFixed(1) ?? '–'}%: ${counts.join(', ')}`);
  console.log(SURENESS[summary.sureness]);
  for (const [index, { grade, reason }] of full.pieces.entries()) {
    const { timeMs, piece } = summary.moves[index];
    const fault = reason && isFault(grade) && inEnglish(wordsOfReason(reason));
    if (fault) console.log(`${clockTime(timeMs)}  piece ${index + 1}, ${piece}: a ${grade} that ${fault}`);
  }
}
