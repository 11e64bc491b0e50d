import { rate, rating as newRating } from 'openskill';
import type { Ladder, Signed } from '../../formats/online/requests';
import { QUICK_MATCH, type RatedMatch } from '../../formats/online/room-messages';
import { ENTRIES_A_PAGE, FIRST_RATING } from '../../geometry/tables/online-limits';
import { signerOf } from './signer';
import type { BoardDatabase, Tables } from './tables';

/** A player of a quick match who has shown that their name is theirs. */
export interface Rated {
  readonly key: string;
  readonly name: string;
  readonly rating: number;
}

/** Openskill's estimate of skill, on a scale that players know. */
const shown = (mu: number): number => Math.round((mu / newRating().mu) * FIRST_RATING);

export function ratedPlayer(db: BoardDatabase, signed: Signed): Promise<Rated> {
  return db.transaction().execute(async (db) => {
    const key = await signerOf(db, signed, [QUICK_MATCH]);
    const { mu } =
      (await db.selectFrom('ratings').select('mu').where('name_key', '=', key).executeTakeFirst()) ?? newRating();
    return { key, name: signed.name, rating: shown(mu) };
  });
}

/** For a match that has been rated already, it changes nothing, and gives the same answer. */
export function rateMatch(
  db: BoardDatabase,
  id: string,
  players: readonly Rated[],
  winner: number,
): Promise<RatedMatch> {
  return db.transaction().execute(async (db) => {
    const known = await db.selectFrom('rated_matches').select('outcome').where('id', '=', id).executeTakeFirst();
    if (known) return JSON.parse(known.outcome) as RatedMatch;
    const before: Tables['ratings'][] = [];
    // Counting the match locks each row. Every process does so in one order, so that none waits in a circle.
    for (const [seat, { key, name }] of [...players.entries()].sort(([, a], [, b]) => (a.key < b.key ? -1 : 1))) {
      const won = Number(seat === winner);
      before[seat] = await db
        .insertInto('ratings')
        .values({ name_key: key, name, ...newRating(), matches: 1, wins: won })
        .onConflict((conflict) =>
          conflict.column('name_key').doUpdateSet((row) => ({
            name,
            matches: row('ratings.matches', '+', 1),
            wins: row('ratings.wins', '+', won),
          })),
        )
        .returningAll()
        .executeTakeFirstOrThrow();
    }
    const rank = players.map((_, seat) => (seat === winner ? 1 : 2));
    const after = rate(
      before.map(({ mu, sigma }) => [{ mu, sigma }]),
      { rank },
    ).flat();
    for (const [seat, { mu, sigma }] of after.entries())
      await db.updateTable('ratings').set({ mu, sigma }).where('name_key', '=', players[seat].key).execute();
    const outcome = {
      id,
      players: after.map(({ mu }, seat) => ({
        name: players[seat].name,
        rating: shown(mu),
        change: shown(mu) - shown(before[seat].mu),
      })),
    };
    await db
      .insertInto('rated_matches')
      .values({ id, outcome: JSON.stringify(outcome) })
      .execute();
    return outcome;
  });
}

/** Best first, from after so many. */
export async function listLadder(db: BoardDatabase, after: number): Promise<Ladder> {
  const rows = await db
    .selectFrom('ratings')
    .select(['name', 'mu', 'matches', 'wins'])
    .select((row) =>
      row.selectFrom('names').select('owner').whereRef('names.name_key', '=', 'ratings.name_key').as('owner'),
    )
    .orderBy('mu', 'desc')
    .orderBy('name_key', 'desc')
    .limit(ENTRIES_A_PAGE + 1)
    .offset(after)
    .execute();
  return {
    entries: rows
      .slice(0, ENTRIES_A_PAGE)
      .map(({ mu, ...row }, index) => ({ rank: after + index + 1, rating: shown(mu), ...row })),
    next: rows.length > ENTRIES_A_PAGE ? String(after + ENTRIES_A_PAGE) : undefined,
  };
}
