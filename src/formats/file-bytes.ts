import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { checkSize, readJsonText } from './json-text';
import { checkMatchReplay, MATCH, type MatchReplay } from './match-replay';
import { REPLAY, type AnyReplay } from './replay';
import { checkReplay } from './replay-file';
import { checkRulesetFile, RULESET, type RulesetFile } from './ruleset-file';
import { tagOf, type Data, type FileFormat } from './versions';

// The detector is large, so on the site only the file worker may import this.

/** As much of a file as shows its kind. */
export const HEAD_BYTES = 8000;

const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** A file's text, as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or Windows' Western code page. */
export function decodeText(bytes: Uint8Array): string {
  // It takes UTF-16 with few Latin letters for no text at all, and it spells the names in its own way.
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  return legacyHookDecode(bytes, encoding?.replace('16-', '16') ?? 'utf-16le');
}

export function readJsonFile(bytes: Uint8Array, format: FileFormat): unknown {
  checkSize(bytes.length, format);
  return readJsonText(decodeText(bytes), format);
}

export const readRulesetFile = (bytes: Uint8Array): RulesetFile => checkRulesetFile(readJsonFile(bytes, RULESET));

/** A game's replay, or a match's. */
export function readReplayFile(bytes: Uint8Array): AnyReplay | MatchReplay {
  const isMatch = /"(cellfall-match|players|rounds)"/.test(decodeText(bytes.subarray(0, HEAD_BYTES)));
  const data = readJsonFile(bytes, isMatch ? MATCH : REPLAY);
  return (Object(data) as Data).format === tagOf(MATCH) ? checkMatchReplay(data) : checkReplay(data);
}
