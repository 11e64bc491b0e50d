import type { JSX } from 'preact';
import { texts } from '../../../locales/en/core';
import { toggleMute } from '../../stores/player-host';
import { settings } from '../../stores/saves';
import { IconButton } from '../../widgets/button';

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
