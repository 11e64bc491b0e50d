import type { AnyReplay } from '../../formats/replay';
import type { RulesetFile } from '../../formats/ruleset-file';
import { showFetched } from '../state/route';

// The screens that a file or a link can open. They are fetched then, to keep the first download small.

/** A checked replay, or the id of a stored one. */
export function showReplay(source: AnyReplay | string): void {
  showFetched('replay', async () => (await import('./replay/open')).openReplay(source));
}

export function showRuleset(file: RulesetFile): void {
  showFetched('workbench', async () => (await import('./workbench/open')).openRuleset(file));
}
