import type { JSX } from 'preact';
import { actionsOf } from '../../game/list-traits';
import type { Simulation } from '../../game/simulation';
import { useHost } from '../host';
import type { HudProps } from './hud-props';
import { KeyGuide } from './key-guide';

type HelpProps = Pick<HudProps, 'hint' | 'best'> & { readonly game: Simulation };

/** Beside the well: a level's hint, or the keys. */
export function SideHelp({ game, hint }: HelpProps): JSX.Element | null {
  const device = useHost().devices.inUse.value;
  if (!hint) return device === 'touch' ? null : <KeyGuide actions={actionsOf(game)} device={device} />;
  return (
    <p class="level-hint" dir="auto">
      {hint}
    </p>
  );
}

/** Where there is no room beside the well: a level's hint, or for a newcomer's fingers the main gestures. */
export function PassingHelp({ game, hint, best }: HelpProps): JSX.Element | null {
  const { devices } = useHost();
  const teachesGestures = hint === undefined && !best && devices.inUse.value === 'touch' && !devices.showsButtons;
  if (!hint && !teachesGestures) return null;
  const drop = actionsOf(game).includes('hard-drop') ? 'hard-drop' : 'soft-drop';
  return (
    <div class="level-hint passing" dir="auto">
      {hint ?? <KeyGuide actions={['rotate-cw', drop]} device="touch" />}
    </div>
  );
}
