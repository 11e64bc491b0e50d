import { accuracyOf, isFault, judge } from '../src/bot/judge';
import { skillOf } from '../src/bot/levels';
import { PlaceFinder } from '../src/bot/places';
import { gridOfSituation } from '../src/bot/situation';
import { buriedRows, lockInto, stackOf } from '../src/bot/stack';
import { think } from '../src/bot/think';
import { createStream, draw } from '../src/engine/random';
import { createMatch } from '../src/runtime/match/create-match';
import { mapPlayedPieces } from '../src/runtime/review/played-pieces';
import { fullReviewOf } from '../src/runtime/review/review';
import { playAlone } from './bot-games';
import { report, timed } from './measure';

const FIRST_SEED = Number(process.env.SEED ?? 1);
const seeds = (count: number) => Array.from({ length: count }, (_, index) => FIRST_SEED + index);
const MODES = ['versus', 'marathon', 'sprint', 'classic'];

const gameOf = (mode: string, level: number, seed: number, pieces = 100) =>
  playAlone({ skill: skillOf(level), answer: think }, { mode, seed }, pieces).replay();

function matchOf(level: number, seed: number) {
  const match = createMatch({ seed, players: [1, 2].map(() => ({ bot: level, pace: 2 })) });
  match.advance(60_000);
  return match.replay().rounds[0][0];
}

/** For each clean stack of a game, one straight drop, chosen at random, that covers a hole. */
function plantedIn(replay) {
  const stream = createStream(replay.seed, 'plant');
  return mapPlayedPieces(replay, ({ situation }) => situation).flatMap((situation) => {
    if (buriedRows(stackOf(situation)) > 0) return [];
    const grid = gridOfSituation(situation);
    const moves = [];
    new PlaceFinder(grid, situation.mobility).find(situation.piece, (pose, spin) => {
      const stack = stackOf(situation);
      lockInto(stack, grid.shapes[pose.kind], pose);
      if (buriedRows(stack) > 0) moves.push({ pose, spin });
    });
    return moves.length > 0 ? [judge(situation, moves[draw(stream, moves.length)])] : [];
  });
}

const reportFaults = (what: string, judged) =>
  report(
    `${what}, of ${judged.length}`,
    (judged.filter(({ grade }) => isFault(grade)).length * 100) / judged.length,
    '%',
  );

for (const mode of MODES) {
  const judged = seeds(4).flatMap((seed) => plantedIn(gameOf(mode, 8, seed)));
  reportFaults(`planted holes graded mistake or blunder in ${mode}`, judged);
}
reportFaults(
  "level 10's own moves so graded, in matches",
  seeds(4).flatMap((seed) => fullReviewOf(matchOf(10, seed)).pieces),
);
for (const mode of ['marathon', 'sprint', 'dig'])
  reportFaults(
    `  in ${mode}`,
    seeds(2).flatMap((seed) => fullReviewOf(gameOf(mode, 10, seed)).pieces),
  );
for (const level of [2, 5, 8]) {
  const pieces = seeds(4).flatMap((seed) => fullReviewOf(matchOf(level, seed)).pieces);
  report(
    `accuracy of level ${level}`,
    pieces.reduce((sum, { loss }) => sum + accuracyOf(loss), 0) / pieces.length,
    '%',
  );
}
const sprint = gameOf('sprint', 2, FIRST_SEED, 1000);
report("a Sprint's review", timed(() => fullReviewOf(sprint)) / 1000, 's');
