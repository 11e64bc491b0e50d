import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { PlayerTexts } from '../locales/en/player';
import type { NumberFormats } from '../locales/number-formats';
import type { Devices } from './input/devices';
import type { InputLabels } from './input/input-labels';
import type { Appearance } from './looks/appearance';
import type { Speaker } from './sound/speaker';

/** All that a player is handed by the page around it. The site has one, and each `mount` makes its own. */
export interface PlayerHost {
  readonly texts: PlayerTexts;
  readonly format: NumberFormats;
  readonly appearance: ReadonlySignal<Appearance>;
  readonly devices: Devices;
  readonly labels: InputLabels;
  readonly speaker: Speaker;
}

export const HostContext = createContext<PlayerHost | null>(null);

export function useHost(): PlayerHost {
  const host = useContext(HostContext);
  if (!host) throw new Error('A player needs a HostContext around it.');
  return host;
}
