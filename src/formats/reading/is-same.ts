import { canonicalJson } from '../../engine/digest';

/** Whether two values would be stored alike. Null and undefined are the same. */
export const isSame = (a: unknown, b: unknown): boolean =>
  a === b || canonicalJson(a ?? null) === canonicalJson(b ?? null);
