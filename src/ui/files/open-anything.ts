import { canonicalJson, digest } from '../../engine/digest';
import { hasFumen } from '../../formats/fumen/fumen';
import { LEVEL } from '../../formats/level/level';
import { checkLevel } from '../../formats/level/level-file';
import { readLevelText } from '../../formats/level/level-text';
import { afterMark, readLink } from '../../formats/reading/link';
import { readLinkBy } from '../../formats/reading/link-file';
import type { FileFormat } from '../../formats/reading/versions';
import { REPLAY, type AnyReplay } from '../../formats/replay/replay';
import { checkReplay } from '../../formats/replay/replay-file';
import { checkRulesetFile, RULESET } from '../../formats/ruleset/ruleset-file';
import { replayTexts } from '../../locales/en/replays';
import { reasonOf } from '../../locales/reason';
import { loadSandbox, loadSandboxFor } from '../../rulesets/scripts/fetch-sandbox';
import { idOf } from '../../storage/game-store';
import { showGuest } from '../levels/level-list';
import { showLevels, showMatch, showReplay, showRuleset, showScript } from '../route/route';
import { tell } from '../stores/notices';
import { offerMerge } from './backups';
import { withFileWorker } from './file-work';

/** By its name, or else by how a module of ours begins. */
const isScript = (text: string, name = ''): boolean =>
  /\.m?[jt]s$/i.test(name) || /^(import\b[^;'"]*|\} )from ['"]cellfall['"]/m.test(text);

const openReplay = (replay: AnyReplay): void => showReplay(idOf(replay), replay);

const isMedia = ({ name, type }: File): boolean =>
  /^(image|audio)\//.test(type) || /\.(png|jpe?g|webp|zip|wav|ogg|mp3)$/i.test(name);

/** Sounds that come together are one pack. */
export async function openFiles(files: readonly File[]): Promise<void> {
  for (const file of files.filter((each) => !isMedia(each))) await openFile(file);
  if (files.some(isMedia)) await (await import('../media/add-media')).addMedia(files.filter(isMedia));
}

/** Opens a replay, a ruleset, a level or a backup. A bad file is reported, and changes nothing. */
export async function openFile(file: File): Promise<void> {
  await withFileWorker(async (run) => {
    const text = file.size <= LEVEL.maxBytes ? await run('text', file) : '';
    if (text === null) return;
    if (isScript(text, file.name)) {
      showScript({ name: file.name.replace(/\.\w+$/, ''), source: text });
      return;
    }
    if (text.includes('"scripts"')) await loadSandbox();
    if (openLevelText(text)) return;
    const opened = await run('read', file);
    if (!opened) return;
    await loadSandboxFor(opened);
    if ('replay' in opened) openReplay(opened.replay);
    else if ('match' in opened) showMatch('match-result', digest(canonicalJson(opened.match)), opened.match);
    else if ('ruleset' in opened) showRuleset(opened.ruleset);
    else if ('level' in opened) showGuest(opened.level);
    else await offerMerge(run, opened.backupSavedAt);
  }).catch((error: unknown) => tell(replayTexts.fileNotOpened(file.name, reasonOf(error))));
}

/** Opens whatever `readLevel` reads, and a fumen or a board with a slip in it, which the import explains. */
function openLevelText(text: string): boolean {
  try {
    const read = readLevelText(text);
    if ('level' in read) showGuest(read.level);
    else showLevels('blocks', text);
    return true;
  } catch {
    const hasSlip =
      !text.includes('"format"') &&
      (hasFumen(text) || /^\W{0,20}(?=\S{0,11}[._#X]{2})[._#XGIOTJLSZ]{9,11}\W{0,20}$/im.test(text));
    if (hasSlip) showLevels('blocks', text);
    return hasSlip;
  }
}

const linkFormatOf = (text: string): FileFormat | undefined =>
  [RULESET, LEVEL, REPLAY].find((each) => afterMark(text, each) !== null);

/** Opens a link, a fumen, a typed board, or the text of a file. */
export async function openText(text: string): Promise<void> {
  const format = linkFormatOf(text);
  try {
    if (format === RULESET) showRuleset(await readLinkBy(checkRulesetFile, text, RULESET));
    else if (format === LEVEL) showGuest(await readLinkBy(checkLevel, text, LEVEL));
    else if (!format && text.includes('{')) await openFile(new File([text], ''));
    else if (format ?? !openLevelText(text)) openReplay(checkReplay(await readLink(text, REPLAY)));
  } catch (error) {
    tell(replayTexts.linkNotOpened(reasonOf(error)));
  }
}

/** Likewise, but what has nothing to do with the game gets no answer: the clipboard may hold anything. */
export async function openPasted(text: string): Promise<void> {
  if (isScript(text)) showScript({ name: '', source: text });
  else if (linkFormatOf(text) ?? /["“]cellfall-/.test(text)) await openText(text);
  else openLevelText(text);
}
