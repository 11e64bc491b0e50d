// Who owns each name. Ways of writing one that a reader would take for the same are one name.
import { refuse } from '../../formats/online/refusals';
import type { BoardDatabase, Tables } from './tables';

function spellingOf(name: string): string {
  const seen = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return seen.replace(/\s+/g, ' ').trim().toLowerCase();
}

/** The way through capitals joins ß with ss, ı with i and ς with σ. Greek capitals drop their accents, and İ has a dot. */
export function foldName(name: string): string {
  const small = spellingOf(name).replaceAll(' ', '').toUpperCase().toLowerCase().normalize('NFD');
  return small.replace(/(?<=\p{Script=Greek})\p{M}+|(?<=i)\u0307+/gu, '').normalize('NFC');
}

/** There are several only where the first database told apart what is now one name. Each keeps its owner and its entries. */
function spellingsOf(db: BoardDatabase, name: string): Promise<Tables['names'][]> {
  return db.selectFrom('names').selectAll().where('folded', '=', foldName(name)).orderBy('name_key').execute();
}

async function registered(db: BoardDatabase, name: string): Promise<Tables['names'][]> {
  const known = await spellingsOf(db, name);
  if (known.length > 0) return known;
  // No key of the first database has a capital, so this is none of those.
  const row = { name_key: `N${foldName(name)}`, folded: foldName(name), owner: null, banned: 0 };
  await db
    .insertInto('names')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return spellingsOf(db, name);
}

export async function refuseIfBanned(db: BoardDatabase, name: string): Promise<void> {
  const all = await spellingsOf(db, name);
  const exact = all.filter(({ name_key: key }) => key === spellingOf(name));
  if ((exact.length > 0 ? exact : all).some(({ banned }) => banned)) throw refuse('banned');
}

/** Returns the key of the name's entries. A free name goes to the first of `owners`, and it throws if another has it. */
export async function claimName(db: BoardDatabase, name: string, owners: readonly string[]): Promise<string> {
  await refuseIfBanned(db, name);
  const all = await registered(db, name);
  const owned = all.filter(({ owner }) => owner !== null);
  const rivals = owned.length > 0 ? owned : all;
  const { name_key: key } =
    rivals.find((row) => row.name_key === spellingOf(name)) ??
    rivals.find(({ owner }) => owners.includes(owner ?? '')) ??
    rivals[0];
  if (owners.length > 0)
    await db
      .updateTable('names')
      .set({ owner: owners[0] })
      .where('name_key', '=', key)
      .where('owner', 'is', null)
      .execute();
  const { owner } = await db.selectFrom('names').select('owner').where('name_key', '=', key).executeTakeFirstOrThrow();
  if (owner !== null && !owners.includes(owner)) throw refuse('nameTaken');
  return key;
}

/** The one that a host means. Where there are several, what is done to one must not hit another's owner. */
export async function spellingMeant(db: BoardDatabase, name: string): Promise<Tables['names'] | undefined> {
  const all = await spellingsOf(db, name);
  const meant = all.length > 1 ? all.find(({ name_key: key }) => key === spellingOf(name)) : all.at(0);
  if (meant ?? all.length === 0) return meant;
  throw new Error(
    `Several people have that name. Write it as one of: ${all.map((row) => `"${row.name_key}"`).join(', ')}.`,
  );
}

/** Returns whether it was owned or banned. Its entries stay, and go with the name to whoever takes it. */
export async function freeName(db: BoardDatabase, name: string): Promise<boolean> {
  const meant = await spellingMeant(db, name);
  if (!meant) return false;
  await db.updateTable('names').set({ owner: null, banned: 0 }).where('name_key', '=', meant.name_key).execute();
  return meant.owner !== null || meant.banned !== 0;
}

export async function banName(db: BoardDatabase, name: string): Promise<void> {
  await registered(db, name);
  const { name_key: key = '' } = (await spellingMeant(db, name)) ?? {};
  await db.updateTable('names').set({ banned: 1 }).where('name_key', '=', key).execute();
}
