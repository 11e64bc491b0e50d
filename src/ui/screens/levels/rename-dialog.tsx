import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_LEVEL_NAME } from '../../../formats/level';
import type { Level } from '../../../formats/level-file';
import { cleanName } from '../../../formats/player-name';
import { putLevel } from '../../../storage/level-store';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { Button } from '../../parts/button';
import { Dialog } from '../../parts/dialog';
import { TextField } from '../../parts/text-field';
import { database, refreshSaves } from '../../state/saves';
import { levelTexts } from '../../texts/level-texts';
import { texts } from '../../texts/texts';
import type { ShelfEntry } from './shelf';

export function RenameDialog({
  entry: { id, level },
  onClose,
}: {
  entry: ShelfEntry;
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
