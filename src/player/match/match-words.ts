import type { Contestant } from '../../formats/replay/match-replay';
import type { AttackTable } from '../../geometry/tables/attack';
import type { PlayerTexts } from '../../locales/en/player';
import { paramValueOf } from '../../rulesets/resolved-ruleset';
import { isTimed } from '../../runtime/lists/list-traits';
import type { Simulation } from '../../runtime/simulation';

/** How a match is won, and under which table. */
export function describeTerms(
  { match: words }: PlayerTexts,
  game: Pick<Simulation, 'systems' | 'world'>,
  needed: number,
): string {
  const table = paramValueOf(game, 'attackTable') as AttackTable | undefined;
  const isRace = game.systems.some(({ system }) => system.isRace);
  const way = isRace ? 'goal' : isTimed(game) && paramValueOf(game, 'atTheLimit') === 'won' ? 'score' : 'last';
  return [words.ways[way], words.firstTo(needed), table && words.table(words.tables[table])]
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
