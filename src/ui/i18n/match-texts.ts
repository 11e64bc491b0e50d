import { matches } from './en/matches';
import { inLanguage } from './language';

export const matchTexts = inLanguage(matches, (tables) => tables.matches);
