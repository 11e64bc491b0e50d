import type { EventType, GameEvent } from '../event';
import { failureOf } from '../failure';
import { checkChoice, refusal } from '../params';
import type { World } from '../world';
import { compute, type Computed } from './view-context';
import { checkWords, isPhrase, type Words } from './words';

const SOUND_NAMES = [
  ...['tick', 'chirp', 'thud', 'slam', 'swap', 'whirl', 'shimmer', 'boom', 'chime'],
  ...['fanfare', 'groan', 'alarm', 'beep', 'go', 'victory', 'defeat'],
] as const;
export type SoundName = (typeof SOUND_NAMES)[number];

const EFFECT_NAMES = ['flash', 'burst', 'blast', 'sweep', 'trail', 'rings', 'wave', 'confetti', 'shake'] as const;
export type EffectName = (typeof EFFECT_NAMES)[number];

/** The melody that play makes, in music mode. */
export interface Tune {
  /** Plays the next note of the scale. */
  readonly step: () => void;
  /** Plays so many notes of a chord. Each arpeggio starts a degree higher, until a step is followed by none. */
  readonly arpeggio: (length: number) => void;
  /** Plays one note, from 0, of the arpeggio that would come next, or of one so many degrees above it. */
  readonly arpeggioNote: (index: number, degreesUp?: number) => void;
  /** Goes back to the bottom of a scale of so many octaves. */
  readonly restart: (octaves: number) => void;
}

/** What a cue does. Null leaves that part out. */
interface CueParts {
  /** A label beside the well. */
  readonly text: Words | null;
  /** Of the labels that come together, the largest is the title. */
  readonly size: 'small' | 'normal' | 'large';
  /** Played one after another: `'C4 E4 G4'`. */
  readonly notes: string | null;
  readonly sound: SoundName | null;
  /** It happens at the event's `squares`, `rows`, `pose`, or `x` and `y`. With none of those, it is at the falling piece. */
  readonly effect: EffectName | null;
}

/** What is seen and heard when an event is sent. Each part is a value, or a function of the event's data. */
export type CueDeclaration<T extends object = object> = {
  readonly on: EventType<T>;
  readonly tune?: (tune: Tune, data: T) => void;
} & { readonly [Part in keyof CueParts]?: Computed<CueParts[Part], [data: T, world: World]> };

/** A cue that an event has set off. */
export interface FiredCue extends Partial<CueParts> {
  readonly declaration: CueDeclaration;
  readonly data: object;
  readonly timeMs: number;
}

export const CUE_PARTS = ['text', 'size', 'notes', 'sound', 'effect'] as const;

export function checkParts(
  name: string,
  { text, size, notes, sound, effect }: Readonly<Record<string, unknown>>,
): void {
  if (text && !isPhrase(text)) checkWords(`${name}.text`, text);
  checkChoice(`${name}.size`, size, ['small', 'normal', 'large']);
  checkChoice(`${name}.sound`, sound, SOUND_NAMES);
  checkChoice(`${name}.effect`, effect, EFFECT_NAMES);
  if (notes) checkNotes(`${name}.notes`, notes);
}

export function checkNotes(name: string, notes: unknown): string {
  if (typeof notes === 'string' && notes.length < 400 && /^\s*([A-G][#b]?[0-8](\s+|$)){1,32}$/.test(notes))
    return notes;
  throw refusal(name, 'up to 32 notes, such as "C4 F#4 Bb5"', notes);
}

/** The cues that some events set off, oldest first. A cue that two systems share fires once. */
export function fireCues(
  world: World,
  owners: readonly { readonly name: string; readonly cues: readonly CueDeclaration[] }[],
  events: readonly (GameEvent & { readonly timeMs: number })[],
): FiredCue[] {
  if (events.length === 0) return [];
  const declared = new Map(owners.flatMap((owner) => owner.cues.map((cue) => [cue, owner] as const)));
  return events.flatMap(({ name, data, timeMs }) =>
    [...declared].flatMap(([declaration, owner]) => {
      if (declaration.on.name !== name) return [];
      try {
        const parts = Object.fromEntries(
          CUE_PARTS.map((part) => [part, compute<unknown, [object, World]>(declaration[part], data, world)]),
        );
        checkParts('its cue', parts);
        return { ...parts, declaration, data, timeMs };
      } catch (cause) {
        throw failureOf(owner, cause);
      }
    }),
  );
}
