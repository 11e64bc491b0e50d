import type { Contestant } from '../../formats/replay/match-replay';
import { seatingOf } from '../../formats/replay/seating';
import type { AttackTable } from '../../geometry/tables/attack';
import type { PlayerTexts } from '../../locales/en/player';
import { paramValueOf } from '../../rulesets/resolved-ruleset';
import { isTimed } from '../../runtime/lists/list-traits';
import type { Simulation } from '../../runtime/simulation';
import type { Placing } from './standing';

export function wayToWin(game: Pick<Simulation, 'systems' | 'world'>): 'goal' | 'score' | 'last' {
  if (game.systems.some(({ system }) => system.isRace)) return 'goal';
  return isTimed(game) && paramValueOf(game, 'atTheLimit') === 'won' ? 'score' : 'last';
}

/** How a match is won, and under which table. */
export function describeTerms(
  { match: words }: PlayerTexts,
  game: Pick<Simulation, 'systems' | 'world'>,
  needed: number,
): string {
  const table = paramValueOf(game, 'attackTable') as AttackTable | undefined;

  return [words.ways[wayToWin(game)], words.firstTo(needed), table && words.table(words.tables[table])]
    .filter(Boolean)
    .join(' · ');
}

/** What each player is called. Bots of one level are told apart by a number. */
export function namesIn({ match: words }: PlayerTexts, players: readonly Contestant[]): string[] {
  return players.map(({ bot, name }, seat) => {
    const alike = [...players.keys()].filter((other) => players[other].bot === bot && players[other].name === name);
    // A match seats the teams in turn, and a bot must keep the number that it had in the lobby.
    if (bot) alike.sort((a, b) => (players[a].team ?? '').localeCompare(players[b].team ?? ''));
    const number = alike.indexOf(seat) + 1;
    if (bot) return alike.length > 1 ? `${words.bot(bot)} #${number}` : words.bot(bot);
    return name ?? (alike.length === 1 ? words.you : words.player(number));
  });
}

/** The boards of a match, as their headings have them. */
export function placingsOf(texts: PlayerTexts, players: readonly Contestant[], wins: readonly number[]): Placing[] {
  return namesIn(texts, players).map((name, seat) => ({ ...seatingOf(players[seat]), name, wins: wins[seat] }));
}
