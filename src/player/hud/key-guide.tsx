import type { JSX } from 'preact';
import { ALWAYS_PAUSES, type Command } from '../../formats/bindings';
import type { Action } from '../../rules/actions';
import { useHost, type PlayerHost } from '../host';
import type { Device } from '../input/devices';
import { Keys } from './keys';

type Row = Command | 'move';

function labelsOf({ texts, devices, labels }: PlayerHost, row: Row, device: Device): string[] {
  const inputsOf = (kind: 'keys' | 'buttons', most?: number): string[] =>
    (row === 'move' ? (['left', 'right'] as const) : [row]).flatMap((command) =>
      [...devices.settings.value[kind][command], ...(command === 'pause' ? [ALWAYS_PAUSES[kind]] : [])].slice(0, most),
    );
  if (device === 'keyboard') return inputsOf('keys').map(labels.key);
  // A gamepad's names are long, so the first of each has to do.
  if (device === 'gamepad') return inputsOf('buttons', 1).map(labels.button);
  return Object.entries(texts.gestures).flatMap(([name, gesture]) => (name === row ? gesture : []));
}

/** How to do each of a game's actions on a device, as it is bound now. */
export function KeyGuide({ actions, device }: { actions: readonly Action[]; device: Device }): JSX.Element {
  const host = useHost();
  const { texts, devices } = host;
  if (device === 'touch' && devices.settings.value.touch === 'buttons')
    return <p class="note">{texts.touchButtonsHelp}</p>;
  const { left, right } = devices.settings.value.keys;
  const sharesRow = device !== 'keyboard' || (left.length === 1 && right.length === 1);
  const moves: Row[] = sharesRow ? ['move'] : ['left', 'right'];
  const rows: Row[] = [
    ...moves,
    ...actions.filter((action) => action !== 'left' && action !== 'right'),
    'pause',
    'restart',
  ];
  return (
    <dl class="guide">
      {rows.map((row) => {
        const labels = labelsOf(host, row, device);
        if (device === 'touch' && labels.length === 0) return null;
        return (
          <div key={row}>
            <dt>{texts.commands[row]}</dt>
            <dd>{labels.length > 0 ? <Keys labels={labels} /> : <span class="warning">{texts.unbound}</span>}</dd>
          </div>
        );
      })}
    </dl>
  );
}
