import { hash } from 'node:crypto';
import { refuse } from '../../formats/online/refusals';
import type { BoardDatabase } from './database';

/** Names that differ only in case, width, spacing or unseen characters are one name. */
export function keyOfName(name: string): string {
  const seen = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return seen.replace(/\s+/g, ' ').trim().toLowerCase();
}

/** Takes a free name with the first secret. It throws if the name belongs to a secret that is not among these. */
export async function claimName(db: BoardDatabase, nameKey: string, secrets: readonly string[]): Promise<void> {
  const hashes = secrets.map((secret) => hash('sha256', secret));
  if (hashes.length > 0) {
    const claim = db.insertInto('names').values({ name_key: nameKey, secret_hash: hashes[0] });
    await claim.onConflict((conflict) => conflict.doNothing()).execute();
  }
  const owner = await db.selectFrom('names').select('secret_hash').where('name_key', '=', nameKey).executeTakeFirst();
  if (owner && !hashes.includes(owner.secret_hash)) throw refuse('nameTaken');
}
