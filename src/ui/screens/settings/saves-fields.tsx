import type { JSX } from 'preact';
import { replayTexts } from '../../../locales/en/replays';
import { countSetAside, deleteEverything } from '../../../storage/upkeep';
import { downloadBackup } from '../../files/backups';
import { openFile } from '../../files/open-anything';
import { forgetDismissals, tell } from '../../stores/notices';
import { ask } from '../../stores/overlays';
import { askToPersist, database, refreshSaves, settings } from '../../stores/saves';
import { forgetTabs } from '../../stores/tab-storage';
import { useLoaded } from '../../stores/use-loaded';
import { Button, FileButton } from '../../widgets/button';

/** A page on plain HTTP can't ask. */
const manager = (navigator as Partial<Navigator>).storage;

const isPersistent = async (): Promise<boolean> => (await manager?.persisted().catch(() => false)) ?? false;

const hasSecret = (): boolean => settings.value.secrets.length > 0;

async function deleteAfterAsking(): Promise<void> {
  forgetDismissals();
  const { deleteQuestion, losesSecret } = replayTexts.saves;
  const text = hasSecret() ? `${deleteQuestion.text} ${losesSecret}` : deleteQuestion.text;
  if ((await ask({ ...deleteQuestion, text })) && (await deleteEverything(database))) {
    forgetTabs();
    location.reload();
  }
}

export function SavesFields(): JSX.Element {
  const words = replayTexts.saves;
  const isKept = useLoaded('', isPersistent);
  const setAside = useLoaded('', () => countSetAside(database)) ?? 0;
  return (
    <>
      <h2 class="caption">{words.backup}</h2>
      <p class="note">
        {words.backupHelp} {hasSecret() && words.secretHelp}
      </p>
      <div class="actions" data-row>
        <Button label={words.export} onPress={() => void downloadBackup()} isPrimary />
        <FileButton label={words.import} onPick={(file) => void openFile(file)} />
      </div>
      <h2 class="caption">{words.browser}</h2>
      <p class="note">{isKept ? words.persistent : words.notPersistent}</p>
      {setAside > 0 && <p class="warning">{words.setAside(setAside)}</p>}
      <div class="actions" data-row>
        {manager && !isKept && (
          <Button label={words.persist} onPress={() => void askToPersist().then(explainRefusal)} />
        )}
        <Button label={words.deleteQuestion.yes} onPress={() => void deleteAfterAsking()} />
      </div>
    </>
  );
}

function explainRefusal(isGranted: boolean): void {
  if (!isGranted) tell(replayTexts.saves.persistRefused);
  refreshSaves();
}
