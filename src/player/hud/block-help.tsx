import type { JSX } from 'preact';
import { isOwnCommand, type GameKey } from '../../formats/settings/bindings';
import { useHost } from '../host';
import type { HudProps } from './hud-props';
import { KeyGuide } from './key-guide';

type HelpProps = Pick<HudProps, 'hint' | 'best'> & { readonly keys: readonly GameKey[] };

/** Beside the well: a level's hint, or the keys. */
export function SideHelp({ keys, hint }: HelpProps): JSX.Element | null {
  const device = useHost().devices.inUse.value;
  // A system's own action shows its key on its button.
  const usual = keys.filter(({ commands }) => !commands.some(isOwnCommand));
  if (!hint) return device === 'touch' ? null : <KeyGuide keys={usual} device={device} />;
  return (
    <p class="level-hint" dir="auto">
      {hint}
    </p>
  );
}

/** For a newcomer's fingers, the main gestures. */
export function PassingHelp({ keys, hint, best }: HelpProps): JSX.Element | null {
  const { devices } = useHost();
  const teachesGestures = hint === undefined && !best && devices.inUse.value === 'touch' && !devices.showsButtons;
  if (!teachesGestures) return null;
  const drop = keys.findLast(({ action }) => action.endsWith('-drop'));
  const taught = keys.filter(
    (key) => key.action === 'rotate-cw' || key === drop || key.action === 'left' || key.action === 'right',
  );
  return (
    <div class="level-hint passing">
      <KeyGuide keys={taught} device="touch" />
    </div>
  );
}
