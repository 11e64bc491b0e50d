import type { JSX } from 'preact';
import { useHost } from '../host';
import { useCallout } from './callouts';
import type { HudProps } from './hud-props';

export function CalloutView({ frame }: Pick<HudProps, 'frame'>): JSX.Element {
  const value = useCallout(useHost().texts, frame);
  return (
    <div class="callouts">
      {value && (
        // A new key makes a new element, which starts the animation again.
        <p key={value} class={value.isFeat ? 'callout feat' : 'callout'}>
          <strong>{value.title}</strong>
          {value.notes.map((note) => (
            <span>{note}</span>
          ))}
        </p>
      )}
    </div>
  );
}
