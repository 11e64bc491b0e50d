import { liveMap } from '../rulesets/live-map';
import type { Mode } from '../rulesets/mode';

/** Every file in the modes folder, by its mode's name. */
export const MODES: ReadonlyMap<string, Mode> = liveMap(
  import.meta.hot,
  import.meta.glob<{ default?: Mode }>('./*.ts', { eager: true }),
);

if (import.meta.hot) import.meta.hot.accept();
