import { sha256 } from '@noble/hashes/sha2.js';
import { fromUint8Array, toUint8Array } from 'js-base64';
import { versionOf } from '../formats/reading/versions';
import { checkMedia, MEDIA, type Media } from '../formats/saves/media';
import { MEDIA_BYTES, mediaProblem } from '../formats/saves/media-limits';
import type { Database } from './database';
import { load } from './records';

/** All of it, or with an id at most that one. */
export const loadMedia = (database: Database, id?: string): Promise<Media[]> => load(database, 'media', checkMedia, id);

export const filesOf = ({ files }: Media): File[] =>
  files.map(({ name, data }) => new File([new Uint8Array(toUint8Array(data))], name));

const bytesOf = ({ files }: Media): number => files.reduce((sum, { data }) => sum + data.length * 0.75, 0);

/** Returns its id, or null if storage fails. The one that it `replaces` goes only if this is stored. */
export async function putMedia(
  database: Database,
  kind: Media['kind'],
  name: string,
  given: readonly File[],
  replaces = '',
): Promise<string | null> {
  const hash = sha256.create();
  const files: Media['files'] = [];
  for (const file of given) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    hash.update(new TextEncoder().encode(kind + file.name)).update(bytes);
    files.push({ name: file.name, data: fromUint8Array(bytes) });
  }
  const media = checkMedia({ version: versionOf(MEDIA), id: fromUint8Array(hash.digest(), true), kind, name, files });
  const others = (await loadMedia(database)).filter(({ id }) => id !== media.id && id !== replaces);
  if ([media, ...others].reduce((sum, each) => sum + bytesOf(each), 0) > MEDIA_BYTES.all)
    throw mediaProblem('mediaFull', name);
  let freeName = name;
  for (let count = 2; others.some((each) => each.kind === kind && each.name === freeName); count++)
    freeName = `${name} ${count}`;
  const isStored = await database.change(['media'], async (stores) => {
    await stores.media.delete(replaces);
    await stores.media.put({ ...media, name: freeName }, media.id);
  });
  return isStored ? media.id : null;
}

export const deleteMedia = (database: Database, id: string): Promise<boolean> =>
  database.change(['media'], ({ media }) => media.delete(id));
