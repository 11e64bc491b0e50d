import { core } from './core';
import { levels } from './levels';
import { problems } from './problems';
import { replays } from './replays';
import { shippedLevels } from './shipped-levels';
import { phrases, systems } from './systems';
import { workbench } from './workbench';

/** Each table has the type of its English one, so a missing text does not compile. */
export const FINNISH = {
  core,
  replays,
  workbench,
  levels,
  problems,
  systems,
  phrases: { ...phrases, ...shippedLevels },
};

export type Translation = typeof FINNISH;
