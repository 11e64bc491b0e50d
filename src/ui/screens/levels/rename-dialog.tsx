import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_LEVEL_NAME } from '../../../formats/level';
import type { Level } from '../../../formats/level-file';
import { cleanName } from '../../../formats/player-name';
import { putLevel } from '../../../storage/level-store';
import type { ListedLevel } from '../../flows/levels/level-list';
import { levelTexts } from '../../i18n/level-texts';
import { texts } from '../../i18n/texts';
import { database, refreshSaves } from '../../stores/saves';
import { Button } from '../../widgets/button';
import { Dialog } from '../../widgets/dialog';
import { TextField } from '../../widgets/text-field';
import { useScreenKeys } from '../../widgets/use-screen-keys';

export function RenameDialog({
  entry: { id, level },
  onClose,
}: {
  entry: ListedLevel;
  onClose: () => void;
}): JSX.Element {
  const [typed, setTyped] = useState(level.name);
  const renamed = (old: Level | null): Level | null =>
    old ? { ...old, name: cleanName(typed, MAX_LEVEL_NAME) } : null;
  const save = (): void => {
    void putLevel(database, id, ({ saved, draft }) => ({ saved: renamed(saved), draft: renamed(draft) })).then(
      refreshSaves,
    );
    onClose();
  };
  useScreenKeys({ Enter: save, Escape: onClose });
  return (
    <Dialog title={levelTexts.rename}>
      <TextField label={levelTexts.name} value={typed} most={MAX_LEVEL_NAME} onChange={setTyped} takesFocus />
      <Button label={levelTexts.save} shortcut="Enter" onPress={save} isPrimary />
      <Button label={texts.cancel} shortcut="Escape" onPress={onClose} />
    </Dialog>
  );
}
