import type { Contestant } from '../../formats/replay/match-replay';
import type { AttackTable } from '../../geometry/tables/attack';
import type { PlayerTexts } from '../../locales/en/player';
import { paramValueOf } from '../../rulesets/resolved-ruleset';
import { isTimed } from '../../runtime/lists/list-traits';
import type { Simulation } from '../../runtime/simulation';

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

/** What each player is called. */
export function namesIn({ match: words }: PlayerTexts, players: readonly Contestant[]): string[] {
  const people = players.filter(({ bot, name }) => (bot ?? name) === undefined).length;
  return players.map(({ bot, name }, index) =>
    bot ? words.bot(bot) : (name ?? (people === 1 ? words.you : words.player(index + 1))),
  );
}
