import { afterMark, readLink } from '../../formats/link';
import { REPLAY } from '../../formats/replay';
import { checkReplay } from '../../formats/replay-file';
import { checkRulesetFile, RULESET } from '../../formats/ruleset-file';
import { showReplay, showRuleset } from '../screens/open-content';
import { tell } from '../state/notices';
import { replayTexts } from '../texts/replay-texts';
import { reasonOf } from '../texts/reason';
import { offerMerge } from './backups';
import { withFileWorker } from './file-work';

/** Opens a replay, a ruleset or a backup. A bad file is reported, and changes nothing. */
export function openFile(file: File): Promise<void> {
  return withFileWorker(async (run) => {
    const opened = await run('read', file);
    if (!opened) return;
    if ('replay' in opened) showReplay(opened.replay);
    else if ('ruleset' in opened) showRuleset(opened.ruleset);
    else await offerMerge(run, opened.backupSavedAt);
  }).catch((error: unknown) => tell(replayTexts.fileNotOpened(file.name, reasonOf(error))));
}

/** Opens a link, or the text of a file. */
export async function openText(text: string): Promise<void> {
  const isRuleset = afterMark(text, RULESET) !== null;
  try {
    if (isRuleset) showRuleset(checkRulesetFile(await readLink(text, RULESET)));
    else if (afterMark(text, REPLAY) === null && text.includes('{')) await openFile(new File([text], ''));
    else showReplay(checkReplay(await readLink(text, REPLAY)));
  } catch (error) {
    tell((isRuleset ? replayTexts.rulesetNotOpened : replayTexts.notOpened)(reasonOf(error)));
  }
}
