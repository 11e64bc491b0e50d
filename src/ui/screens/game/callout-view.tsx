import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Callout } from '../../play/callouts';

export function CalloutView({ callout: { value } }: { callout: ReadonlySignal<Callout | null> }): JSX.Element {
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
