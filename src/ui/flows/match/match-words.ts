import type { Contestant } from '../../../formats/match-replay';
import { matchTexts } from '../../i18n/match-texts';

/** What each player is called. */
export function namesOf(players: readonly Contestant[]): string[] {
  const people = players.filter(({ bot, name }) => (bot ?? name) === undefined).length;
  return players.map(({ bot, name }, index) =>
    bot ? matchTexts.bot(bot) : (name ?? (people === 1 ? matchTexts.you : matchTexts.player(index + 1))),
  );
}

export function verdictOf(players: readonly Contestant[], winner: number | null): string {
  if (winner === null) return matchTexts.unfinished;
  const name = namesOf(players)[winner];
  return name === matchTexts.you && !players[winner].name ? matchTexts.youWin : matchTexts.wins(name);
}
