import type { FiredCue } from '../../engine/presentation/cues';
import type { Words } from '../../engine/presentation/words';

/** The words that name what has just happened. */
export interface Callout {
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
