import type { RulesetFile } from '../../../formats/ruleset-file';
import { playOnce, type PlayedGame, type Trial } from '../../../game/simulate';
import { modeOf } from '../../../game/tuning';
import { serve } from '../../flows/threads';

/** One game of each file, from the same seed. */
export const playRound = (files: readonly RulesetFile[], seed: number, trial: Trial): PlayedGame[] =>
  files.map((file) => playOnce(modeOf(file), seed, trial));

serve(playRound);
