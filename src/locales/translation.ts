import type { Phrases } from '../engine/presentation/words';
import type { RefusalCode } from '../formats/online/refusals';
import type { Problems } from '../formats/reading/problems';
import type { core } from './en/core';
import type { gallery } from './en/gallery';
import type { levels } from './en/levels';
import type { matches } from './en/matches';
import type { media } from './en/media';
import type { online } from './en/online';
import type { pegs } from './en/pegs';
import type { replays } from './en/replays';
import type { review } from './en/review';
import type { scripts } from './en/scripts';
import type { settingsScreen } from './en/settings-screen';
import type { workbench } from './en/workbench';

/** What a language's `site.ts` exports. Each table has the type of its English one, so a missing text does not compile. */
export interface Translation {
  readonly core: typeof core;
  readonly gallery: typeof gallery;
  readonly levels: typeof levels;
  readonly matches: typeof matches;
  readonly media: typeof media;
  readonly online: typeof online;
  readonly pegs: typeof pegs;
  readonly replays: typeof replays;
  readonly review: typeof review;
  readonly scripts: typeof scripts;
  readonly settingsScreen: typeof settingsScreen;
  readonly workbench: typeof workbench;
  readonly problems: Problems;
  readonly refusals: Record<RefusalCode, (detail: string) => string>;
  readonly phrases: Phrases;
}
