import { translate, type Words } from '../../engine/presentation/words';
import { translation } from './language';
import { locale } from './locale';

/** What a system, a mode, or a file that comes with the game has declared, in the language of the moment. */
export const say = (words: Words): string =>
  translate(words, locale.value.slice(0, 2), translation.value?.phrases ?? {});
