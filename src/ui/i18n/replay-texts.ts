import { replays } from './en/replays';
import { inLanguage } from './language';

export const replayTexts = inLanguage(replays, (tables) => tables.replays);
