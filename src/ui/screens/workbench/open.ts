import type { FunctionComponent } from 'preact';
import { checkRulesetFile, RULESET, type RulesetFile } from '../../../formats/ruleset-file';
import { TUNED_PREFIX } from '../../../modes/support/mode';
import { headerOf } from '../../../formats/versions';
import { restoreRulesets } from '../../state/rulesets';
import { settings } from '../../state/saves';
import { begin, draft, open } from './draft';
import { rulesetNamed } from './toolbar';
import { WorkbenchScreen } from './workbench-screen';

/** The tab's own storage carries the draft over a reload. Keeping it for good is what saving is for. */
const KEPT_DRAFT = 'cellfall-draft';

/** The mode that was chosen in the menu when the bench was last opened. Null if it never was. */
let menuMode: string | null = null;

try {
  const kept = JSON.parse(sessionStorage.getItem(KEPT_DRAFT) ?? '') as { menuMode: string; ruleset: unknown };
  begin(checkRulesetFile(kept.ruleset));
  menuMode = kept.menuMode;
} catch {
  // There is none, or it names a system that has gone since.
}

function keepDraft(): void {
  const ruleset = { ...headerOf(RULESET), ...draft.value };
  try {
    if (menuMode !== null) sessionStorage.setItem(KEPT_DRAFT, JSON.stringify({ menuMode, ruleset }));
  } catch {
    // The page has already said that it can't save.
  }
}
draft.subscribe(keepDraft);

function show(): FunctionComponent {
  menuMode = settings.value.mode;
  keepDraft();
  return WorkbenchScreen;
}

/** As it was left, unless another mode has been chosen in the menu. Undo then brings the earlier work back. */
export async function openWorkbench(): Promise<FunctionComponent> {
  await restoreRulesets();
  const { mode } = settings.value;
  if (menuMode === null) begin(rulesetNamed(mode));
  else if (mode !== menuMode && mode !== TUNED_PREFIX + draft.value.name) open(rulesetNamed(mode));
  return show();
}

export function openRuleset(file: RulesetFile): FunctionComponent {
  open(file);
  return show();
}
