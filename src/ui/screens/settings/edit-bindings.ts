import type { Settings } from '../../../formats/settings';
import { editSetting } from '../../../storage/settings-store';
import { database, settings } from '../../stores/saves';

type Bindings = Settings['keys'];

/** It shows at once. What is stored is the same edit of the stored bindings, which another tab may have changed. */
export function editBindings(device: 'keys' | 'buttons', edit: (bindings: Bindings) => Bindings): void {
  const shown = edit(settings.peek()[device]);
  settings.value = { ...settings.peek(), [device]: shown };
  void editSetting(database, device, edit).then((stored) => {
    if (stored && settings.peek()[device] === shown) settings.value = { ...settings.peek(), [device]: stored };
  });
}
