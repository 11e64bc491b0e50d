import type { JSX } from 'preact';
import { Icon, type IconName } from '../../player/hud/icon';
import { Shortcut } from './shortcut';

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onPress: () => void;
  readonly shortcut?: string;
  /** For one that is a switch. */
  readonly isOn?: boolean;
  readonly isIdle?: boolean;
}

export function IconButton({ icon, label, onPress, shortcut, isOn, isIdle }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="button icon-button"
      title={label}
      aria-label={label}
      aria-pressed={isOn}
      aria-disabled={isIdle}
      onClick={() => isIdle || onPress()}
    >
      <Icon name={icon} />
      {shortcut && <Shortcut code={shortcut} />}
    </button>
  );
}
