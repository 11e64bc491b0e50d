import type { GenericSchema } from 'valibot';
import { refuse } from '../formats/online/refusals';
import { readJsonText } from '../formats/reading/json-text';
import { checkShape } from '../formats/reading/shape';
import type { FileFormat } from '../formats/reading/versions';
import { MAX_POST_BYTES } from './limits';

const REQUEST: FileFormat = { noun: 'request', migrations: [], maxBytes: MAX_POST_BYTES, maxValues: 50_000 };

/** Runs a reader, and makes its error a refusal. */
export function readOrRefuse<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw refuse('malformed', (error as Error).message);
  }
}

/** The JSON of a request or of a room's message. */
export function readBody<T>(schema: GenericSchema<unknown, T>, text: string): T {
  if (!text.trimStart().startsWith('{')) throw refuse('malformed', 'This must be a JSON object.');
  return readOrRefuse(() => checkShape(REQUEST.noun, schema, readJsonText(text, REQUEST)));
}
