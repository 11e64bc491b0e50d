import type { Contestant } from '../../formats/match-replay';
import { isTimed } from '../../game/list-traits';
import type { Simulation } from '../../game/simulation';
import type { PlayerTexts } from '../../locales/en/player';
import type { AttackTable } from '../../rules/attack';
import { paramValueOf } from '../../rulesets/resolved-ruleset';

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
