import type { JSX } from 'preact';
import { MAX_LEVEL_NAME } from '../../../formats/level';
import type { ListedLevel } from '../../flows/levels/level-list';
import { renameLevel } from '../../flows/levels/open-editor';
import { levelTexts } from '../../../locales/en/levels';
import { TextDialog } from '../../widgets/text-dialog';

export function RenameDialog({
  entry: { id, level },
  onClose,
}: {
  entry: ListedLevel;
  onClose: () => void;
}): JSX.Element {
  return (
    <TextDialog
      title={levelTexts.rename}
      label={levelTexts.name}
      first={level.name}
      most={MAX_LEVEL_NAME}
      yes={levelTexts.save}
      onAnswer={(name) => renameLevel(id, name)}
      onClose={onClose}
    />
  );
}
