import type { PlayerHost } from '../../player/host';
import { Devices } from '../../player/input/devices';
import { InputLabels } from '../../player/input/input-labels';
import { Speaker } from '../../player/sound/speaker';
import { siteFormats } from '../../locales/format';
import { texts } from '../../locales/en/core';
import { appearance } from './appearance';
import { toast } from './notices';
import { hasOverlay } from './overlays';
import { changeSettings, settings } from './saves';

export const devices = new Devices(window, settings, hasOverlay);
export const labels = new InputLabels(devices, texts);
export const speaker = new Speaker(window, settings);

/** What the site hands to every player on it. */
export const siteHost: PlayerHost = { texts, format: siteFormats, appearance, devices, labels, speaker };

export function toggleMute(): void {
  changeSettings({ muted: !settings.peek().muted });
  toast(settings.peek().muted ? texts.sound.isOff : texts.sound.isOn);
  speaker.wake();
}
