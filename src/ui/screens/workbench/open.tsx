import type { JSX } from 'preact';
import { checkRulesetFile, RULESET } from '../../../formats/ruleset-file';
import { headerOf } from '../../../formats/versions';
import { TUNED_PREFIX } from '../../../rulesets/mode-prefixes';
import { loadModeAdapter } from '../../flows/game-adapter';
import { isFirstVisit, type Route } from '../../flows/route';
import { restoreRulesets } from '../../stores/rulesets';
import { settings } from '../../stores/saves';
import { keepInTab, readFromTab } from '../../stores/tab-storage';
import { beginDraft, draft, openDraft } from './draft';
import { rulesetNamed } from './toolbar';
import { WorkbenchScreen } from './workbench-screen';

/** The mode that was chosen for playing when the Workbench was last opened. Null if it never was. */
let menuMode = readFromTab('draft', (kept: { menuMode: string; ruleset: unknown }) => {
  beginDraft(checkRulesetFile(kept.ruleset));
  return kept.menuMode;
});

function keepDraft(): void {
  if (menuMode !== null) keepInTab('draft', { menuMode, ruleset: { ...headerOf(RULESET), ...draft.value } });
}
draft.subscribe(keepDraft);

/** With the ruleset that came by a file or a link. Or as it was left, unless another mode has been chosen since. */
export async function openWorkbench(route: Route): Promise<JSX.Element> {
  const [adapter] = await Promise.all([loadModeAdapter(), restoreRulesets()]);
  const { mode } = settings.value;
  // Undo brings the earlier work back.
  if (route.ruleset && isFirstVisit(route)) openDraft(route.ruleset);
  else if (menuMode === null) beginDraft(rulesetNamed(mode));
  else if (mode !== menuMode && mode !== TUNED_PREFIX + draft.value.name) openDraft(rulesetNamed(mode));
  menuMode = mode;
  keepDraft();
  return <WorkbenchScreen adapter={adapter} />;
}
