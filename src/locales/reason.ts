import { problems } from './en/problems';
import { problemOf } from '../formats/problems';
import { tableOf } from './chosen-language';

/** Why something failed, in words for the player. An error that is not one of Cellfall's own stays as it is. */
export function reasonOf(error: unknown): string {
  const problem = problemOf(error);
  const describe =
    problem && (tableOf('problems', problems)[problem.key] as ((...facts: unknown[]) => string) | undefined);
  if (describe) return describe(...problem.facts);
  return error instanceof Error ? error.message : String(error);
}
