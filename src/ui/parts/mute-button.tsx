import type { JSX } from 'preact';
import { toggleMute } from '../sounds/speaker';
import { settings } from '../state/saves';
import { texts } from '../texts/texts';
import { IconButton } from './icon-button';

export function MuteButton(): JSX.Element {
  const { muted, keys } = settings.value;
  return (
    <IconButton
      icon={muted ? 'muted' : 'sound'}
      label={texts.commands.mute}
      shortcut={keys.mute.at(0)}
      isOn={muted}
      onPress={toggleMute}
    />
  );
}
