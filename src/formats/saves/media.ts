import * as v from 'valibot';
import { anyText, count, fields, listOf, oneOf, readShape, text } from '../reading/shape';
import type { Format } from '../reading/versions';
import { MAX_SOUNDS } from './media-limits';

export const MEDIA: Format = { noun: 'file', migrations: [] };

const Shape = fields({
  version: count(),
  /** A checksum of its files, so that a backup adds only what is new. */
  id: text(),
  kind: oneOf('skin', 'backdrop', 'sounds'),
  name: text(),
  /** Each as it came, in base64. */
  files: v.pipe(listOf(fields({ name: text(), data: anyText }), MAX_SOUNDS), v.nonEmpty('a list with a file in it')),
});

/** A skin, a picture for behind the well, or a pack of sounds. */
export type Media = v.InferOutput<typeof Shape>;

export const checkMedia = (record: unknown): Media => readShape(MEDIA, Shape, record);
