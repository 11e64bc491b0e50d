import { accuracyOf, judge, type Grade, type Judgement } from '../../bot/judge';
import { gridOfSituation } from '../../bot/situation';
import { checkKeys, checkParam } from '../../engine/params';
import { tagOf, type Data } from '../../formats/reading/versions';
import { checkMatchReplay, MATCH, type MatchReplay } from '../../formats/replay/match-replay';
import type { AnyReplay, Replay } from '../../formats/replay/replay';
import { checkReplay } from '../../formats/replay/replay-file';
import { cellsOfPose, type Cell } from '../blocks/view';
import { checkJudgeable } from './judgeable';
import { playedPiecesOf, type PlayedPiece } from './played-pieces';

export interface JudgedPiece extends PlayedPiece, Judgement {}

/** A review with all that the page shows. */
export interface FullReview {
  /** From 0 to 100. Null for a game in which no piece locked. */
  readonly accuracy: number | null;
  readonly pieces: readonly JudgedPiece[];
}

export interface Review extends Pick<FullReview, 'accuracy'> {
  /** One for each lock. `better` is where the piece, or the one from the hold, would have been best. */
  readonly moves: { timeMs: number; piece: string; grade: Grade; better: Cell[] | null }[];
}

/** For the replay of a match: which board. The defaults are the first player's, in the last round. */
export interface ReviewOptions {
  readonly player?: number;
  readonly round?: number;
}

export function fullReviewOf(replay: AnyReplay, onProgress?: (done: number, total: number) => void): FullReview {
  const pieces = playedPiecesOf(checkJudgeable(replay)).map((played, index, all) => {
    onProgress?.(index, all.length);
    return { ...played, ...judge(played.situation, played.move) };
  });
  const sum = pieces.reduce((total, { loss }) => total + accuracyOf(loss), 0);
  return { accuracy: pieces.length > 0 ? Math.round((sum * 10) / pieces.length) / 10 : null, pieces };
}

export function summaryOf({ accuracy, pieces }: FullReview): Review {
  const moves = pieces.map(({ lockMs, situation, move, grade, better }) => {
    const grid = gridOfSituation(situation);
    const piece = grid.shapes[move.pose.kind].letter;
    return { timeMs: lockMs, piece, grade, better: better && cellsOfPose(grid, better.moves[0].pose) };
  });
  return { accuracy, moves };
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

/** Has the bot grade every placement, from what the player could see. It throws if the bot can't judge the rules. */
export const reviewReplay = (replay: Replay | MatchReplay, options?: ReviewOptions): Review =>
  summaryOf(fullReviewOf(boardOf(replay, options)));
