import type { FunctionComponent } from 'preact';
import { readRulesetLink } from '../../../formats/ruleset-link';
import { forgetDismissals, notify } from '../../state/notices';
import { restoreRulesets } from '../../state/rulesets';
import { settings } from '../../state/saves';
import { benchTexts } from '../../texts/en-workbench';
import { canUndo, draft, open } from './draft';
import { rulesetNamed } from './toolbar';
import { WorkbenchScreen } from './workbench-screen';

/** With the mode that is chosen in the menu, unless there is work on the bench. */
export async function openWorkbench(): Promise<FunctionComponent> {
  await restoreRulesets();
  if (!canUndo.value) draft.value = rulesetNamed(settings.value.mode);
  return WorkbenchScreen;
}

/** A bad link is reported, and changes nothing. */
export async function openLink(link: string): Promise<FunctionComponent | null> {
  try {
    open(await readRulesetLink(link));
    return WorkbenchScreen;
  } catch (error) {
    forgetDismissals();
    notify(benchTexts.share.notOpened((error as Error).message));
    return null;
  }
}
