import type { RulesetFile } from '../../../formats/ruleset-file';
import { playOnce, type PlayedGame, type Trial } from '../../../game/simulate';
import { modeOf } from '../../../game/tuning';

export interface TrialOrder {
  /** Each is played from the same seeds. */
  readonly files: readonly RulesetFile[];
  readonly games: number;
  readonly trial: Trial;
}

/** That it is ready for its order, one game of each file, or why there will be no more. */
export type TrialReport = 'ready' | { readonly round: readonly PlayedGame[] } | { readonly failure: string };

const report = (message: TrialReport): void => self.postMessage(message);

self.addEventListener('message', ({ data: { files, games, trial } }: MessageEvent<TrialOrder>) => {
  try {
    const modes = files.map(modeOf);
    for (let seed = 1; seed <= games; seed++) report({ round: modes.map((mode) => playOnce(mode, seed, trial)) });
  } catch (error) {
    report({ failure: (error as Error).message });
  }
});
// An order that came while the imports were loading would be lost.
report('ready');
