import type { JSX } from 'preact';
import type { Command } from '../../formats/bindings';
import type { Action } from '../../rules/actions';
import type { Device } from '../devices/device-in-use';
import { keyLabel, padLabel } from '../devices/input-labels';
import { settings } from '../state/saves';
import { texts } from '../texts/en';
import { Keys } from './keys';

type Row = Exclude<Command, 'left' | 'right'> | 'move';

function labelsOf(row: Row, device: Device): string[] {
  const { keys, buttons } = settings.value;
  const commands: Command[] = row === 'move' ? ['left', 'right'] : [row];
  if (device === 'keyboard')
    return [...commands.flatMap((command) => keys[command]), ...(row === 'pause' ? ['Escape'] : [])].map(keyLabel);
  // A gamepad's names are long, so the first of each has to do.
  if (device === 'gamepad') return commands.flatMap((command) => buttons[command].slice(0, 1)).map(padLabel);
  return Object.entries(texts.gestures).flatMap(([name, gesture]) => (name === row ? gesture : []));
}

/** How to do each of a game's actions on a device, as it is bound now. */
export function KeyGuide({ actions, device }: { actions: readonly Action[]; device: Device }): JSX.Element {
  if (device === 'touch' && settings.value.touch === 'buttons')
    return <p class="note">{texts.settings.touchButtonsHelp}</p>;
  const rows: Row[] = [
    'move',
    ...actions.filter((action) => action !== 'left' && action !== 'right'),
    'pause',
    'restart',
  ];
  return (
    <dl class="guide">
      {rows.map((row) => {
        const labels = labelsOf(row, device);
        if (device === 'touch' && labels.length === 0) return null;
        return (
          <div key={row}>
            <dt>{texts.commands[row]}</dt>
            <dd>
              {labels.length > 0 ? <Keys labels={labels} /> : <span class="warning">{texts.binding.unbound}</span>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
