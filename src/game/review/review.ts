import { accuracyOf, judge, type Grade, type Judgement } from '../../bot/judge';
import { gridOfSituation } from '../../bot/situation';
import { checkKeys, checkParam } from '../../engine/params';
import { checkMatchReplay, MATCH, type MatchReplay } from '../../formats/match-replay';
import type { AnyReplay, Replay } from '../../formats/replay';
import { checkReplay } from '../../formats/replay-file';
import { tagOf, type Data } from '../../formats/versions';
import { squaresOf } from '../../rules/grid';
import type { Cell } from '../view';
import { checkJudgeable } from './judgeable';
import { turnsOf, type PlayedTurn } from './turns';

export interface JudgedTurn extends PlayedTurn, Judgement {}

/** A review with all that the page shows. */
export interface FullReview {
  /** From 0 to 100. Null for a game in which no piece locked. */
  readonly accuracy: number | null;
  readonly turns: readonly JudgedTurn[];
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
  const turns = turnsOf(checkJudgeable(replay)).map((turn, index, all) => {
    onProgress?.(index, all.length);
    return { ...turn, ...judge(turn.situation, turn.move) };
  });
  const sum = turns.reduce((total, { loss }) => total + accuracyOf(loss), 0);
  return { accuracy: turns.length > 0 ? Math.round((sum * 10) / turns.length) / 10 : null, turns };
}

export function summaryOf({ accuracy, turns }: FullReview): Review {
  const moves = turns.map(({ lockMs, situation, move, grade, better }) => {
    const grid = gridOfSituation(situation);
    const squares = better && squaresOf(grid, better.moves[0].pose).sort((a, b) => a.y - b.y || a.x - b.x);
    return {
      timeMs: lockMs,
      piece: grid.shapes[move.pose.kind].letter,
      grade,
      better: squares?.map(({ x, y }): Cell => [x, y]) ?? null,
    };
  });
  return { accuracy, moves };
}

/** A checked replay, or one board of a match's. */
export function boardOf(data: unknown, options: ReviewOptions = {}): AnyReplay {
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
