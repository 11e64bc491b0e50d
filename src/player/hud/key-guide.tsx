import type { JSX } from 'preact';
import { ALWAYS_PAUSES, isOwnCommand, type Command, type GameKey } from '../../formats/settings/bindings';
import { useHost, type PlayerHost } from '../host';
import type { Device } from '../input/devices';
import { Keys } from './keys';

interface Row {
  readonly name: string;
  readonly commands: readonly Command[];
  /** What a finger does, if it is a gesture. */
  readonly gesture: string;
}

interface KeyGuideProps {
  readonly keys: readonly GameKey[];
  readonly device: Device;
  /** Those to list after the game's own. */
  readonly commands?: readonly ('pause' | 'restart')[];
}

function labelsOf(
  { texts, devices, labels }: PlayerHost,
  { commands, gesture }: Row,
  { keys, device }: KeyGuideProps,
): string[] {
  const inputsOf = (kind: 'keys' | 'buttons', most?: number): string[] =>
    commands.flatMap((command) =>
      [...devices.bindingsOf(kind, keys)[command], ...(command === 'pause' ? [ALWAYS_PAUSES[kind]] : [])].slice(
        0,
        most,
      ),
    );
  if (device === 'keyboard') return inputsOf('keys').map(labels.key);
  // A gamepad's names are long, so the first of each has to do.
  if (device === 'gamepad') return inputsOf('buttons', 1).map(labels.button);
  if (commands.some(isOwnCommand)) return [texts.ownButton];
  return Object.entries(texts.gestures).flatMap(([name, words]) => (name === gesture ? words : []));
}

/** How to do each of a game's actions on a device, as it is bound now. */
export function KeyGuide(props: KeyGuideProps): JSX.Element {
  const { keys, device, commands = ['pause', 'restart'] } = props;
  const host = useHost();
  const { texts, devices } = host;
  if (device === 'touch' && devices.settings.value.touch === 'buttons')
    return <p class="note">{texts.touchButtonsHelp}</p>;

  const { left, right } = devices.settings.value.keys;
  const shifts = keys.filter(({ action }) => action === 'left' || action === 'right');
  const sharesRow = shifts.length === 2 && (device !== 'keyboard' || (left.length === 1 && right.length === 1));
  const rows: Row[] = [
    ...(sharesRow ? [{ name: texts.commands.move, commands: ['left', 'right'] as const, gesture: 'move' }] : []),
    ...keys
      .filter((key) => !sharesRow || !shifts.includes(key))
      .map((key) => ({ name: texts.say(key.label), commands: key.commands, gesture: key.commands[0] })),
    ...commands.map((command) => ({
      name: texts.commands[command],
      commands: [command],
      gesture: '',
    })),
  ];

  return (
    <dl class="guide">
      {rows.map((row) => {
        const labels = labelsOf(host, row, props);
        if (device === 'touch' && labels.length === 0) return null;
        return (
          <div key={row.commands[0]}>
            <dt>{row.name}</dt>
            <dd>{labels.length > 0 ? <Keys labels={labels} /> : <span class="warning">{texts.unbound}</span>}</dd>
          </div>
        );
      })}
    </dl>
  );
}
