import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useHost } from '../host';
import { calloutOf, type Callout } from './callouts';
import type { HudProps } from './hud-props';

export function CalloutView({ frame }: Pick<HudProps, 'frame'>): JSX.Element {
  const { texts } = useHost();
  const callout = useSignal<Callout | null>(null);
  useLayoutEffect(() => frame.subscribe((cues) => (callout.value = calloutOf(cues) ?? callout.peek())), [frame]);
  const { value } = callout;
  /** At the most, in ems: each word may take a line. */
  const heightOf = ({ title, notes }: Callout): number =>
    1.85 * texts.say(title).split(' ').length + 1.2 * notes.flatMap((note) => texts.say(note).split(' ')).length;
  return (
    <div class="callouts">
      {value && (
        // A new key makes a new element, which starts the animation again.
        <p key={value} class={value.isFeat ? 'callout feat' : 'callout'} style={{ '--ems': heightOf(value) }}>
          <strong>{texts.say(value.title)}</strong>
          {value.notes.map((note) => (
            <span>{texts.say(note)}</span>
          ))}
        </p>
      )}
    </div>
  );
}
