import * as v from 'valibot';
import { digest } from '../../engine/digest';
import { anyText, count, fields, readShape, text } from '../reading/shape';
import { versionOf, type Format } from '../reading/versions';

export const SET_ASIDE: Format = { noun: 'file', migrations: [] };

const Shape = fields({ version: count(), store: text(), key: anyText, record: v.unknown() });

/** A damaged record, kept whole in case someone can mend it. */
type SetAside = v.InferOutput<typeof Shape>;

export const checkSetAside = (record: unknown): SetAside => readShape(SET_ASIDE, Shape, record);

/** Damage may be anything that a browser can store, and JSON can't write all of that. */
export function asText(record: unknown): string {
  try {
    return typeof record === 'string' ? record : JSON.stringify(record ?? null);
  } catch {
    return String(record);
  }
}

/** With the key to keep it under, which is the same for the same damage. */
export function setAsideOf(store: string, key: string, record: unknown): [SetAside, string] {
  return [{ version: versionOf(SET_ASIDE), store, key, record }, digest(store + key + asText(record))];
}
