import { signal } from '@preact/signals';
import type { RatedMatch } from '../../formats/online/room-messages';
import type { Contestant, MatchReplay } from '../../formats/replay/match-replay';
import { sidesOf } from '../../formats/replay/seating';
import { texts } from '../../locales/en/core';
import { matchTexts } from '../../locales/en/matches';
import { namesIn } from '../../player/match/match-words';
import { idOf } from '../../storage/game-store';
import { showReview } from '../route/route';

export const namesOf = (players: readonly Contestant[]): string[] => namesIn(texts, players);

export function verdictOf(players: readonly Contestant[], winner: number | null): string {
  if (winner === null) return matchTexts.unfinished;
  const { team } = players[winner];
  const own = players.filter(({ bot, name, isOwn }) => isOwn ?? !(bot ?? name));
  if (team)
    return own.length > 0 && own.every((player) => player.team === team)
      ? matchTexts.yourTeamWins
      : matchTexts.wins(texts.match.team(team));
  const name = namesOf(players)[winner];
  return name === texts.match.you && !players[winner].name ? matchTexts.youWin : matchTexts.wins(name);
}

/** That of the player whose match it is. */
export const ownSeatOf = (players: readonly Contestant[]): number =>
  Math.max(
    players.findIndex(({ isOwn }) => isOwn),
    0,
  );

/** Each side's seats, with the player's own side first. */
export function ownSideFirst(players: readonly Contestant[]): number[][] {
  const isOwn = (side: readonly number[]): number => Number(side.includes(ownSeatOf(players)));
  return sidesOf(players).sort((a, b) => isOwn(b) - isOwn(a));
}

/** The history keeps the player's own accuracy. */
export function reviewBoard(id: string, { players, rounds }: MatchReplay, round: number, player: number): void {
  const about = `${namesOf(players)[player]}, ${matchTexts.round(round + 1).toLowerCase()}`;
  const board = rounds[round][player];
  showReview(idOf(board), board, { about, matchId: player === ownSeatOf(players) ? id : undefined });
}

/** The names of the others in the room who are ready for another match. */
export const readyInRoom = signal<readonly string[]>([]);

/** What the last quick match in the room has done to the ratings. */
export const ratedInRoom = signal<RatedMatch | undefined>(undefined);
