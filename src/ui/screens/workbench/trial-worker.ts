import type { RulesetFile } from '../../../formats/ruleset/ruleset-file';
import { loadSandboxFor } from '../../../rulesets/scripts/fetch-sandbox';
import { playOnce, type PlayedGame, type Trial } from '../../../runtime/blocks/simulate';
import { modeOf } from '../../../runtime/lists/ruleset-mode';
import { serve } from '../../stores/threads';

/** One game of each file, from the same seed. */
export async function playRound(files: readonly RulesetFile[], seed: number, trial: Trial): Promise<PlayedGame[]> {
  await loadSandboxFor(files);
  return files.map((file) => playOnce(modeOf(file), seed, trial));
}

serve(playRound);
