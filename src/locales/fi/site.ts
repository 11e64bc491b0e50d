import type { Translation } from '../translation';
import { core } from './core';
import { gallery } from './gallery';
import { levels } from './levels';
import { matches } from './matches';
import { media } from './media';
import { online, refusals } from './online';
import { pegs } from './pegs';
import { phrases } from './phrases';
import { problems } from './problems';
import { replays } from './replays';
import { review } from './review';
import { scripts } from './scripts';
import { settingsScreen } from './settings-screen';
import { workbench } from './workbench';

export const site: Translation = {
  core,
  gallery,
  settingsScreen,
  replays,
  workbench,
  levels,
  pegs,
  matches,
  media,
  online,
  refusals,
  review,
  scripts,
  problems,
  phrases,
};
