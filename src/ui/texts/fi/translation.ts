import { core } from './core';
import { problems } from './problems';
import { replays } from './replays';
import { phrases, systems } from './systems';
import { workbench } from './workbench';

/** Each table has the type of its English one, so a missing text does not compile. */
export const FINNISH = { core, replays, workbench, problems, systems, phrases };

export type Translation = typeof FINNISH;
