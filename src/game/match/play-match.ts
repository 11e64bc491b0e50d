import { checkKeys, checkParam } from '../../engine/params';
import { checkMatchReplay, type MatchReplay } from '../../formats/match-replay';
import { playReplay, type ReplayOptions } from '../replay/play-replay';
import type { MatchState } from './create-match';
import { roundViewOf, scoreOf } from './standings';

export interface MatchReplayOptions extends ReplayOptions {
  /** The round to stop in, from 0. The default is the last. */
  readonly round?: number;
}

/** Plays a match's replay, and returns how it stands then. It throws if a hash differs. */
export function playMatchReplay(replay: MatchReplay, options: MatchReplayOptions = {}): MatchState {
  checkKeys('playMatchReplay', options, ['round', 'untilMs', 'catalogue']);
  const { wins, players, rounds } = checkMatchReplay(replay);
  const { round = rounds.length - 1, untilMs } = options;
  checkParam('round', { default: 0, min: 0, max: rounds.length - 1 }, round);
  // It is gone through once for each board.
  const catalogue = options.catalogue && [...options.catalogue];

  const gamesOf = (index: number): MatchState['games'] =>
    rounds[index].map((board) => playReplay(board, { catalogue, untilMs: index === round ? untilMs : undefined }));
  const earlier = rounds.slice(0, round).map((_, index) => roundViewOf(gamesOf(index)).winner);
  const games = gamesOf(round);
  return {
    games,
    view: () => roundViewOf(games),
    score: () => scoreOf([...earlier, roundViewOf(games).winner], players, wins),
  };
}
