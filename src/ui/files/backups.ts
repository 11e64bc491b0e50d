import { texts } from '../../locales/en/core';
import { replayTexts } from '../../locales/en/replays';
import { reasonOf } from '../../locales/reason';
import { tell } from '../stores/notices';
import { ask } from '../stores/overlays';
import { restoreRulesets } from '../stores/rulesets';
import { askToPersist, refreshSaves, restoreSettings, scores } from '../stores/saves';
import { download } from './download';
import { withFileWorker, type RunJob } from './file-work';

export function downloadBackup(): Promise<void> {
  return withFileWorker(async (run) => {
    const made = await run('export', [...scores.unsaved.values()]);
    if (!made) return;
    const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    download(`backup-${today}`, made.file);
    if (made.isTooLarge) tell(replayTexts.backup.tooLarge);
  }).catch((error: unknown) => tell(replayTexts.backup.notExported(reasonOf(error))));
}

/** Offers to merge the backup that a worker has just read. */
export async function offerMerge(run: RunJob, savedAt: number): Promise<void> {
  const gains = (await ask(replayTexts.backup.question(savedAt))) && (await run('merge'));
  if (!gains) return;
  await Promise.all([restoreSettings(), restoreRulesets()]);
  refreshSaves();
  const kept = gains.kept.map((name) => texts.settingNames[name]).join(', ');
  const hasGained = Object.values(gains).some((count) => typeof count === 'number' && count > 0);
  tell(
    [(hasGained || !kept) && replayTexts.backup.merged(gains), kept && replayTexts.backup.kept(kept)]
      .filter(Boolean)
      .join(' '),
  );
  void askToPersist();
}
