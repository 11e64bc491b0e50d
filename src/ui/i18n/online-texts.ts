import { refusalOf } from '../../formats/online/refusals';
import { online } from './en/online';
import { inLanguage, translation } from './language';
import { reasonOf } from './reason';

export const onlineTexts = inLanguage(online, (tables) => tables.online);

/** Why the server said no, or anything else failed, in words for the player. */
export function refusalText(error: unknown): string {
  const refusal = refusalOf(error);
  return (refusal && translation.value?.refusals[refusal.code](refusal.detail)) ?? reasonOf(error);
}
