import { levels } from './en/levels';
import { inLanguage } from './language';

export const levelTexts = inLanguage(levels, (tables) => tables.levels);
