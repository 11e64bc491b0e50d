import type { MatchReplay } from '../../../formats/match-replay';
import { idOf } from '../../../storage/game-store';
import { matchTexts } from '../../i18n/match-texts';
import { showReview } from '../route';
import { namesOf } from './match-words';

/** The history keeps the first player's accuracy. */
export function reviewBoard(id: string, { players, rounds }: MatchReplay, round: number, player: number): void {
  const about = `${namesOf(players)[player]}, ${matchTexts.round(round + 1).toLowerCase()}`;
  const board = rounds[round][player];
  showReview(idOf(board), board, { about, matchId: player === 0 ? id : undefined });
}
