import { withScripts } from '../../rulesets/scripts/loaded';
import { readLink } from './link';
import type { FileFormat } from './versions';

/** What a format's reader makes of a link. */
export async function readLinkBy<T>(check: (data: unknown) => T, text: string, format: FileFormat): Promise<T> {
  const data = await readLink(text, format);
  return withScripts(() => check(data));
}
