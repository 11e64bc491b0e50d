import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { checkMatchReplay, MATCH, type MatchReplay } from '../replay/match-replay';
import { REPLAY, type AnyReplay } from '../replay/replay';
import { checkReplay } from '../replay/replay-file';
import { checkRulesetFile, RULESET, type RulesetFile } from '../ruleset/ruleset-file';
import { checkSize } from './json-size';
import { readJsonText } from './json-text';
import { problem } from './problems';
import { tagOf, type Data, type FileFormat } from './versions';

/** As much of a file as shows its kind. */
export const HEAD_BYTES = 8000;

/** Enough to tell a file's kind by. It may end in the middle of a character. */
export const headOf = (bytes: Uint8Array): string => legacyHookDecode(bytes.subarray(0, HEAD_BYTES));

/** A file's text: UTF-8, or the UTF-16 that its byte-order mark names. Any other is refused, and never guessed at. */
export function decodeText(bytes: Uint8Array): string {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? undefined, { fatal: true }).decode(bytes);
    // UTF-16 with no mark, and UTF-32, can pass for text that is full of zeros.
    if (!text.includes('\0')) return text;
  } catch {
    // It has bytes that are no characters.
  }
  throw problem('notUtf8');
}

export function readJsonFile(bytes: Uint8Array, format: FileFormat): unknown {
  checkSize(bytes.length, format);
  return readJsonText(decodeText(bytes), format);
}

export const readRulesetFile = (bytes: Uint8Array): RulesetFile => checkRulesetFile(readJsonFile(bytes, RULESET));

/** A game's replay, or a match's. */
export function readReplayFile(bytes: Uint8Array): AnyReplay | MatchReplay {
  const isMatch = /"(cellfall-match|players|rounds)"/.test(headOf(bytes));
  const data = readJsonFile(bytes, isMatch ? MATCH : REPLAY);
  return (Object(data) as Data).format === tagOf(MATCH) ? checkMatchReplay(data) : checkReplay(data);
}
