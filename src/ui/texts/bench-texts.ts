import { workbench } from './en/workbench';
import { inLanguage } from './language';

export const benchTexts = inLanguage(workbench, (tables) => tables.workbench);
