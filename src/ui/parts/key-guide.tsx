import type { JSX } from 'preact';
import { KEYS, type Command } from '../devices/keyboard';
import type { Challenge } from '../state/play-style';
import { texts } from '../texts/en';
import { Keys } from './keys';

/** The keys that do something in a game. */
export function KeyGuide({ challenge }: { challenge: Challenge }): JSX.Element {
  const { drops } = challenge.style;
  const commands: Command[] = ['rotate-cw', 'rotate-ccw'];
  if (drops !== 'hard') commands.push('soft-drop');
  if (drops !== 'soft') commands.push('hard-drop');
  commands.push('pause', 'restart');
  const rows: [string, readonly string[]][] = [
    [texts.commands.move, [...(KEYS.left ?? []), ...(KEYS.right ?? [])]],
    ...commands.map((command): [string, readonly string[]] => [texts.commands[command], KEYS[command] ?? []]),
  ];
  return (
    <dl class="guide">
      {rows.map(([label, codes]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <Keys codes={codes} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
