import { core } from './en/core';
import { inLanguage } from './language';

/** Read a text as it is shown, not once at the top of a module: the language can change. */
export const texts = inLanguage(core, (tables) => tables.core);
