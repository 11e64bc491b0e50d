import { pegs } from './en/pegs';
import { inLanguage } from './language';

export const pegTexts = inLanguage(pegs, (tables) => tables.pegs);
