import { hasFumen } from '../../formats/fumen';
import { decodeText } from '../../formats/json-text';
import { LEVEL } from '../../formats/level';
import { checkLevel } from '../../formats/level-file';
import { afterMark, readLink } from '../../formats/link';
import { REPLAY } from '../../formats/replay';
import { checkReplay } from '../../formats/replay-file';
import { checkRulesetFile, RULESET } from '../../formats/ruleset-file';
import { showReplay, showRuleset } from '../screens/open-content';
import { tell } from '../state/notices';
import { showGuest, showLevels } from '../state/route';
import { replayTexts } from '../texts/replay-texts';
import { reasonOf } from '../texts/reason';
import { offerMerge } from './backups';
import { withFileWorker } from './file-work';

/** Opens a replay, a ruleset, a level or a backup. A bad file is reported, and changes nothing. */
export async function openFile(file: File): Promise<void> {
  await withFileWorker(async (run) => {
    const text = file.size <= LEVEL.maxBytes ? decodeText(new Uint8Array(await file.arrayBuffer())) : '';
    if (isLevelText(text)) {
      showLevels('blocks', text);
      return;
    }
    const opened = await run('read', file);
    if (!opened) return;
    if ('replay' in opened) showReplay(opened.replay);
    else if ('ruleset' in opened) showRuleset(opened.ruleset);
    else if ('level' in opened) showGuest(opened.level);
    else await offerMerge(run, opened.backupSavedAt);
  }).catch((error: unknown) => tell(replayTexts.fileNotOpened(file.name, reasonOf(error))));
}

/** A fumen or a typed board, even one with a slip in it, which the import then explains. */
function isLevelText(text: string): boolean {
  return !text.includes('"format"') && (hasFumen(text) || /^\W*[._#XGIOTJLSZ]{9,11}\W*$/im.test(text));
}

/** Opens a link, a fumen, or the text of a file. */
export async function openText(text: string): Promise<void> {
  const format = [RULESET, LEVEL, REPLAY].find((each) => afterMark(text, each) !== null);
  try {
    if (format === RULESET) showRuleset(checkRulesetFile(await readLink(text, RULESET)));
    else if (format === LEVEL) showGuest(checkLevel(await readLink(text, LEVEL)));
    else if (!format && (text.includes('{') || isLevelText(text))) await openFile(new File([text], ''));
    else showReplay(checkReplay(await readLink(text, REPLAY)));
  } catch (error) {
    tell(replayTexts.linkNotOpened(reasonOf(error)));
  }
}
