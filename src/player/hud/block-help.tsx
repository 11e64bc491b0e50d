import type { JSX } from 'preact';
import { isOwnCommand, type GameKey } from '../../formats/settings/bindings';
import { useHost } from '../host';
import { sofaKeys } from '../input/sofa';
import type { HudProps } from './hud-props';
import { KeyGuide } from './key-guide';
import { Keys } from './keys';

type HelpProps = Pick<HudProps, 'hint' | 'best'> & { readonly keys: readonly GameKey[] };

/** Beside the well: a level's hint, or the keys. */
export function SideHelp({ keys, hint, players }: HelpProps & { players: number }): JSX.Element | null {
  const device = useHost().devices.inUse.value;
  if (!hint && players > 1 && device === 'keyboard') return <SharedGuide keys={keys} players={players} />;
  // A system's own action shows its key on its button.
  const usual = keys.filter(({ commands }) => !commands.some(isOwnCommand));
  if (!hint) return device === 'touch' ? null : <KeyGuide keys={usual} device={device} />;
  return (
    <>
      <p class="level-hint" dir="auto">
        {hint}
      </p>
      {/* The first game that a newcomer plays has no hold. */}
      {device !== 'touch' && (
        <KeyGuide keys={usual.filter(({ action }) => action === 'hold')} device={device} commands={[]} />
      )}
    </>
  );
}

/** A row for each action, with everybody's keys. */
function SharedGuide({ keys, players }: Pick<HelpProps, 'keys'> & { players: number }): JSX.Element {
  const { texts, devices, labels } = useHost();
  const seats = sofaKeys(keys, devices.settings.value.sofa).slice(0, players);
  return (
    <dl class="guide shared-guide">
      {keys.map(({ action, label, commands: [command] }) => (
        <div key={action}>
          <dt>{texts.say(label)}</dt>
          <dd>
            <Keys labels={seats.map((own) => (own[command] ? labels.key(own[command]) : '–'))} />
          </dd>
        </div>
      ))}
    </dl>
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
