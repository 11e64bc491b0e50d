import { LEVEL } from '../level/level';
import { checkLevel, type Level } from '../level/level-file';
import { checkMatchReplay, MATCH, type MatchReplay } from '../replay/match-replay';
import { REPLAY, type AnyReplay } from '../replay/replay';
import { checkReplay } from '../replay/replay-file';
import { checkRulesetFile, RULESET, type RulesetFile } from '../ruleset/ruleset-file';
import { BACKUP, checkBackup, type Backup } from '../saves/backup';
import { HEAD_BYTES, headOf, readJsonFile } from './file-bytes';
import { problem } from './problems';
import { tagOf, type FileFormat } from './versions';

export type Content =
  | { readonly replay: AnyReplay }
  | { readonly match: MatchReplay }
  | { readonly ruleset: RulesetFile }
  | { readonly level: Level }
  | { readonly backup: Backup };

export const FILE_FORMATS = [REPLAY, MATCH, RULESET, LEVEL, BACKUP];

/** A small file whose kind does not show at its start is still read, in case its keys are in another order. */
const ANY_FILE: FileFormat = { ...REPLAY, noun: 'file', maxBytes: 2_000_000 };

export { HEAD_BYTES };

/** The format that a file's first bytes name, so that its own limits apply before the rest is read. */
export function formatOfHead(bytes: Uint8Array, size = bytes.length): FileFormat {
  // The records in a backup's stores name formats too, and so does a level's ruleset.
  const [own, inner] = headOf(bytes).split(/"(ruleset|level|rounds)"\s*:\s*[{[]/);
  const [head, ...stores] = own.split('"stores"');
  const tag = /"format"\s*:\s*"([^"]*)"/.exec(head)?.[1];
  const named = FILE_FORMATS.find((format) => tagOf(format) === tag);
  if (named) return named;
  if (tag === undefined && stores.length > 0) return BACKUP;
  if (tag === undefined && (inner === 'rounds' || head.includes('"players"'))) return MATCH;
  if (tag === undefined && /"(stretches|systems)"/.test(head)) return REPLAY;
  if (size > ANY_FILE.maxBytes) throw problem('notOurs', 'file');
  return ANY_FILE;
}

/** Reads any of Cellfall's files, by what it says it is and not by its name. */
export function readAnyFile(bytes: Uint8Array, onProgress?: (share: number) => void): Content {
  const data = readJsonFile(bytes, formatOfHead(bytes));
  const { format } = Object(data) as { format?: unknown };
  if (format === tagOf(REPLAY)) return { replay: checkReplay(data) };
  if (format === tagOf(MATCH)) return { match: checkMatchReplay(data) };
  if (format === tagOf(RULESET)) return { ruleset: checkRulesetFile(data) };
  if (format === tagOf(LEVEL)) return { level: checkLevel(data) };
  if (format === tagOf(BACKUP)) return { backup: checkBackup(data, onProgress) };
  throw typeof format === 'string' ? problem('otherKind', 'file', format) : problem('notOurs', 'file');
}
