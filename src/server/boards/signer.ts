import { isSignedBy, ownerOf } from '../../formats/online/name-proof';
import { refuse } from '../../formats/online/refusals';
import type { Signed } from '../../formats/online/requests';
import { claimName } from './names';
import type { BoardDatabase } from './tables';
import { unusedTicket, useTicket } from './tickets';

/** Those whom a request has shown itself to come from. `about` is what its proofs sign beside the ticket and the name. */
export function ownersOf({ ticket, name, secrets, proofs }: Signed, about: unknown): string[] {
  if (!isSignedBy({ ticket, name, replay: about }, proofs)) throw refuse('badProof');
  return [...secrets.map(ownerOf), ...proofs.map(({ owner }) => owner)];
}

/** The key of the name that a request comes from. Unlike a post, it must own that name, or take it. */
export async function signerOf(db: BoardDatabase, signed: Signed, about: unknown): Promise<string> {
  const owners = ownersOf(signed, about);
  if (owners.length === 0) throw refuse('needsSecret');
  if (signed.proofs.length > 0) await useTicket(db, (await unusedTicket(db, signed.ticket)).id);
  return claimName(db, signed.name, owners);
}
