import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { FiredCue } from '../../engine/presentation/cues';
import type { Words } from '../../engine/presentation/words';
import { useHost } from '../host';
import type { HudProps } from './hud-props';

/** The words that name what has just happened. */
interface Callout {
  readonly title: Words;
  readonly notes: readonly Words[];
  /** Worth a bigger show than an everyday clear. */
  readonly isFeat: boolean;
}

/** The labels of a frame's cues. Of one that fired twice, the later stands. The last of the largest is the title. */
export function calloutOf(cues: readonly FiredCue[]): Callout | null {
  const latest = new Map(cues.filter(({ text }) => text).map((cue) => [cue.declaration, cue]));
  const labels = [...latest.values()].flatMap(({ text, size = 'normal' }) => (text ? { text, size } : []));
  const title =
    labels.findLast(({ size }) => size === 'large') ?? labels.findLast(({ size }) => size === 'normal') ?? labels.at(0);
  if (!title) return null;
  const others = labels.filter((label) => label !== title);
  const notes = others
    .toSorted((a, b) => Number(a.size === 'small') - Number(b.size === 'small'))
    .map(({ text }) => text);
  return { title: title.text, notes, isFeat: title.size === 'large' };
}

export function CalloutView({ frame }: Pick<HudProps, 'frame'>): JSX.Element {
  const { texts } = useHost();
  const callout = useSignal<Callout | null>(null);
  useLayoutEffect(() => frame.subscribe((cues) => (callout.value = calloutOf(cues) ?? callout.peek())), [frame]);
  const { value } = callout;
  /** In ems: a title takes up to two lines, and a note one. */
  const heightOf = ({ title, notes }: Callout): number =>
    (texts.say(title).includes(' ') ? 3.7 : 1.85) + 1.2 * notes.length;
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
