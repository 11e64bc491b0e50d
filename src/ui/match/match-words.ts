import { signal } from '@preact/signals';
import type { Contestant, MatchReplay } from '../../formats/replay/match-replay';
import { texts } from '../../locales/en/core';
import { matchTexts } from '../../locales/en/matches';
import { namesIn } from '../../player/match/match-words';
import { idOf } from '../../storage/game-store';
import { showReview } from '../route/route';

export const namesOf = (players: readonly Contestant[]): string[] => namesIn(texts, players);

export function verdictOf(players: readonly Contestant[], winner: number | null): string {
  if (winner === null) return matchTexts.unfinished;
  const name = namesOf(players)[winner];
  return name === texts.match.you && !players[winner].name ? matchTexts.youWin : matchTexts.wins(name);
}

/** The history keeps the first player's accuracy. */
export function reviewBoard(id: string, { players, rounds }: MatchReplay, round: number, player: number): void {
  const about = `${namesOf(players)[player]}, ${matchTexts.round(round + 1).toLowerCase()}`;
  const board = rounds[round][player];
  showReview(idOf(board), board, { about, matchId: player === 0 ? id : undefined });
}

/** The names of the others in the room who are ready for another match. */
export const readyInRoom = signal<readonly string[]>([]);
