import { workbench } from './en/workbench';
import { inLanguage } from './language';

export const workbenchTexts = inLanguage(workbench, (tables) => tables.workbench);
