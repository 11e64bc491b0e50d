import { HUD_PHRASES } from '../../../finnish/hud';
import { MODE_PHRASES } from '../../../finnish/modes';
import { SYSTEM_PHRASES } from '../../../finnish/systems';
import { core } from './core';
import { levels } from './levels';
import { matches } from './matches';
import { online, refusals } from './online';
import { pegs } from './pegs';
import { problems } from './problems';
import { replays } from './replays';
import { review } from './review';
import { settingsScreen } from './settings-screen';
import { levelPhrases } from './shipped-levels';
import { shippedPegs } from './shipped-pegs';
import { workbench } from './workbench';

/** Each table has the type of its English one, so a missing text does not compile. */
export const FINNISH = {
  core,
  settingsScreen,
  replays,
  workbench,
  levels,
  pegs,
  matches,
  online,
  refusals,
  review,
  problems,
  phrases: { ...HUD_PHRASES, ...SYSTEM_PHRASES, ...MODE_PHRASES, ...levelPhrases, ...shippedPegs },
};

export type Translation = typeof FINNISH;
