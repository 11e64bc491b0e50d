import type { JSX } from 'preact';
import { headerOf } from '../../../formats/reading/versions';
import { checkRulesetFile, RULESET, type RulesetFile } from '../../../formats/ruleset/ruleset-file';
import { loadModeAdapter } from '../../play/game-adapter';
import { isFirstVisit, type Route } from '../../route/route';
import { restoreRulesets } from '../../stores/rulesets';
import { settings } from '../../stores/saves';
import { keepInTab, readFromTab } from '../../stores/tab-storage';
import { keepUndoInTab, restoreUndo } from '../../stores/undo-history';
import { beginDraft, history, openDraft } from './draft';
import { isUnsaved, keepDrafts, openBesideDraft } from './drafts';
import { rulesetNamed } from './toolbar';
import { WorkbenchScreen } from './workbench-screen';
import { scriptTexts } from '../../../locales/en/scripts';
import { tellAhead } from '../../stores/notices';
import { addScript } from './code/scripts';

const checkStep = ({ file, opening }: { file: object; opening: number }): { file: RulesetFile; opening: number } => {
  // Its texts are as they were typed.
  const { name, description } = file as RulesetFile;
  return { file: { ...checkRulesetFile({ ...file, ...headerOf(RULESET) }), name, description }, opening };
};

/** The mode that was chosen for playing when the Workbench was last opened. Null if it never was. */
let menuMode = readFromTab('draft', (kept: { menuMode: string; ruleset: object; opening?: number }) => {
  history.present.value = checkStep({ file: kept.ruleset, opening: kept.opening ?? 0 });
  restoreUndo('draft-undo', history, checkStep);
  return kept.menuMode;
});

function keepForReload(): void {
  const { file: ruleset, opening } = history.present.value;
  if (menuMode !== null) keepInTab('draft', { menuMode, ruleset, opening });
}

history.present.subscribe(keepForReload);
keepUndoInTab('draft-undo', history);

/** With the ruleset that came by a file or a link. Or as it was left, unless that is saved and another mode has been chosen since. */
export async function openWorkbench(route: Route): Promise<JSX.Element> {
  const [adapter] = await Promise.all([loadModeAdapter(), restoreRulesets()]);
  const { mode } = settings.value;
  const isFirst = isFirstVisit(route);
  const given = isFirst ? route.ruleset : undefined;
  if (menuMode === null) beginDraft(rulesetNamed(mode));
  await keepDrafts();
  if (given?.scripts) tellAhead(scriptTexts.opened);
  if (given) openBesideDraft(given);
  else if (menuMode !== null && mode !== menuMode && !isUnsaved.peek()) openDraft(rulesetNamed(mode));
  if (isFirst && route.script) await addScript(route.script);
  menuMode = mode;
  keepForReload();
  return <WorkbenchScreen adapter={adapter} />;
}
