import { core } from './core';
import { levels } from './levels';
import { pegSystems } from './peg-systems';
import { pegs } from './pegs';
import { problems } from './problems';
import { replays } from './replays';
import { settingsScreen } from './settings-screen';
import { levelPhrases } from './shipped-levels';
import { shippedPegs } from './shipped-pegs';
import { phrases, systems } from './systems';
import { workbench } from './workbench';

/** Each table has the type of its English one, so a missing text does not compile. */
export const FINNISH = {
  core,
  settingsScreen,
  replays,
  workbench,
  levels,
  pegs,
  problems,
  systems: { ...systems, ...pegSystems },
  phrases: { ...phrases, ...levelPhrases, ...shippedPegs },
};

export type Translation = typeof FINNISH;
