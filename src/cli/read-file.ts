import { closeSync, openSync, readSync } from 'node:fs';
import { readReplayFile } from '../formats/reading/file-bytes';
import { afterMark } from '../formats/reading/link';
import { readLinkBy } from '../formats/reading/link-file';
import type { FileFormat } from '../formats/reading/versions';
import { MATCH, type MatchReplay } from '../formats/replay/match-replay';
import { REPLAY, type AnyReplay } from '../formats/replay/replay';
import { checkReplay } from '../formats/replay/replay-file';
import { withScripts } from '../rulesets/scripts/loaded';

const REASONS: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder.',
  EACCES: 'This file may not be read.',
};

/** Reads a file with a format's reader. An error names the file. */
export async function readFile<T>(path: string, { maxBytes }: FileFormat, read: (bytes: Uint8Array) => T): Promise<T> {
  try {
    // One byte past the limit is enough to refuse a file of any size.
    const bytes = firstBytes(path, maxBytes + 1);
    return await withScripts(() => read(bytes));
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new Error(`${path}: ${REASONS[code] ?? message}`, { cause });
  }
}

function firstBytes(path: string, most: number): Uint8Array {
  const bytes = new Uint8Array(most);
  const handle = openSync(path, 'r');
  try {
    let size = 0;
    // A pipe gives a little at a time.
    for (let got = 1; got > 0 && size < most; size += got) got = readSync(handle, bytes, size, most - size, null);
    return bytes.subarray(0, size);
  } finally {
    closeSync(handle);
  }
}

/** A game's replay or a match's, from a file or a link. */
export async function readReplay(source: string): Promise<AnyReplay | MatchReplay> {
  const isLink = afterMark(source, REPLAY) !== null;
  return isLink ? readLinkBy(checkReplay, source, REPLAY) : readFile(source, MATCH, readReplayFile);
}
