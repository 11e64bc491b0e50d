import { BACKUP, checkBackup, type Backup } from './backup';
import { decodeText, readJsonFile } from './json-text';
import { problem } from './problems';
import { REPLAY, type Replay } from './replay';
import { checkReplay } from './replay-file';
import { checkRulesetFile, RULESET, type RulesetFile } from './ruleset-file';
import { tagOf, type FileFormat } from './versions';

export type Content = { readonly replay: Replay } | { readonly ruleset: RulesetFile } | { readonly backup: Backup };

/** The limits for a file whose kind is not known yet. */
const ANY_FILE: FileFormat = { ...BACKUP, noun: 'file' };

export const HEAD_BYTES = 8000;

/** The format that a file's first bytes name, so that its own limits apply before the rest is read. */
export function formatOfHead(bytes: Uint8Array): FileFormat {
  // The records in a backup's stores name formats too.
  const [head] = decodeText(bytes.subarray(0, HEAD_BYTES)).split('"stores"');
  const tag = /"format"\s*:\s*"([^"]*)"/.exec(head)?.[1];
  return [REPLAY, RULESET, BACKUP].find((format) => tagOf(format) === tag) ?? ANY_FILE;
}

/** Reads any of Cellfall's files, by what it says it is and not by its name. */
export function readAnyFile(bytes: Uint8Array, onProgress?: (share: number) => void): Content {
  const data = readJsonFile(bytes, formatOfHead(bytes));
  const { format } = Object(data) as { format?: unknown };
  if (format === tagOf(REPLAY)) return { replay: checkReplay(data) };
  if (format === tagOf(RULESET)) return { ruleset: checkRulesetFile(data) };
  if (format === tagOf(BACKUP)) return { backup: checkBackup(data, onProgress) };
  throw typeof format === 'string' ? problem('otherKind', 'file', format) : problem('notOurs', 'file');
}
