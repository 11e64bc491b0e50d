import { settingsScreen } from './en/settings-screen';
import { inLanguage } from './language';

export const settingsTexts = inLanguage(settingsScreen, (tables) => tables.settingsScreen);
