import { accuracyOf, judge, type Grade, type Judgement } from '../../bot/judge';
import { gridOfSituation, hasRows, type Situation } from '../../bot/situation';
import { checkKeys, checkParam } from '../../engine/params';
import { problem } from '../../formats/reading/problems';
import { tagOf, type Data } from '../../formats/reading/versions';
import { checkMatchReplay, MATCH, type MatchReplay } from '../../formats/replay/match-replay';
import type { AnyReplay, Replay } from '../../formats/replay/replay';
import { checkReplay } from '../../formats/replay/replay-file';
import { cellsOfPose, type Cell } from '../blocks/view';

import { isFastGame, positionOf } from '../bot/own-mind';
import type { Ranking } from '../leaderboards/ranking';
import type { Simulation } from '../simulation';
import { judgeByTries } from './judge-by-tries';
import { mapPlayedPieces, tapTimeOf, type PlayedPiece } from './played-pieces';

export interface JudgedPiece extends PlayedPiece, Judgement {}

/** It is `sure` under the rules that the bot was tuned for, `fair` under others in which rows clear, and `rough` for the rest. */
export type Sureness = 'sure' | 'fair' | 'rough';

/** A review with all that the page shows. */
export interface FullReview {
  readonly sureness: Sureness;
  /** The time between two of the player's taps, where that limits what is suggested. */
  readonly tapMs: number;
  /** From 0 to 100. Null for a game in which no piece locked. */
  readonly accuracy: number | null;
  readonly pieces: readonly JudgedPiece[];
}

export interface Review extends Pick<FullReview, 'accuracy' | 'sureness'> {
  /** One for each lock. `better` is where the piece, or the one from the hold, would have been best. */
  readonly moves: { timeMs: number; piece: string; grade: Grade; better: Cell[] | null }[];
}

/** For the replay of a match: which board. The defaults are the first player's, in the last round. */
export interface ReviewOptions {
  readonly player?: number;
  readonly round?: number;
}

/** Without spins, the fast search's idea of a good score is not the game's. */
export const isJudgedFast = (game: Simulation, { aim, mobility }: Situation): boolean =>
  isFastGame(game) && (aim !== 'score' || mobility.spinners !== 'none');

/** Without a `ranking`, a game is judged for its goal, or else for its attack or its score. */
export function fullReviewOf(
  replay: AnyReplay,
  onProgress?: (done: number, total: number) => void,
  ranking?: Ranking,
): FullReview {
  if ('level' in replay) throw problem('noReviewOfPegs');
  const tapMs = tapTimeOf(replay);
  let sureness: Sureness = 'sure';
  const pieces = mapPlayedPieces(replay, (played, game, index, count): JudgedPiece => {
    onProgress?.(index, count);
    const { situation, move, player } = played;
    if (isJudgedFast(game, situation)) return { ...played, ...judge(situation, move) };
    sureness = hasRows(situation) && !situation.well.players ? 'fair' : 'rough';
    return { ...played, ...judgeByTries(positionOf(game, ranking, player), played, tapMs) };
  });
  const sum = pieces.reduce((total, { loss }) => total + accuracyOf(loss), 0);
  return { accuracy: pieces.length > 0 ? Math.round((sum * 10) / pieces.length) / 10 : null, sureness, tapMs, pieces };
}

export function summaryOf({ accuracy, sureness, pieces }: FullReview): Review {
  const moves = pieces.map(({ lockMs, situation, move, grade, better }) => {
    const grid = gridOfSituation(situation);
    const piece = grid.shapes[move.pose.kind].letter;
    return { timeMs: lockMs, piece, grade, better: better && cellsOfPose(grid, better.moves[0].pose) };
  });
  return { accuracy, sureness, moves };
}

/** A checked replay, or one board of a match's. */
function boardOf(data: unknown, options: ReviewOptions = {}): AnyReplay {
  checkKeys('reviewReplay', options, ['player', 'round']);
  if ((Object(data) as Data).format !== tagOf(MATCH)) return checkReplay(data);
  const { rounds, players } = checkMatchReplay(data);
  const { player = 0, round = rounds.length - 1 } = options;
  checkParam('player', { default: 0, min: 0, max: players.length - 1 }, player);
  checkParam('round', { default: 0, min: 0, max: rounds.length - 1 }, round);
  return rounds[round][player];
}

/** Has the bot grade every placement, from what the player could see.  */
export const reviewReplay = (replay: Replay | MatchReplay, options?: ReviewOptions): Review =>
  summaryOf(fullReviewOf(boardOf(replay, options)));
