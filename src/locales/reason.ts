import { problemOf } from '../formats/reading/problems';
import { tableOf } from './chosen-language';
import { problems } from './en/problems';

/** Why something failed, in words for the player. An error that is not one of Cellfall's own stays as it is. */
export function reasonOf(error: unknown): string {
  const problem = problemOf(error);
  const describe =
    problem && (tableOf('problems', problems)[problem.key] as ((...facts: unknown[]) => string) | undefined);
  if (describe) return describe(...problem.facts);
  return error instanceof Error ? error.message : String(error);
}
