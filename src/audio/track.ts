import { note, type Note } from './note';

export const Beat = { Half: 0.5, One: 1, Two: 2, Four: 4 } as const;
export type Beat = (typeof Beat)[keyof typeof Beat];

/** A note with its length. With no note it is a rest. */
export interface Step {
  readonly note: Note | null;
  readonly beats: Beat;
}

/** One voice: steps that follow each other. */
export type Track = readonly Step[];

export const rest = (beats: Beat): Step => ({ note: null, beats });

export const trackOf = (notes: readonly Note[], beats: Beat): Track => notes.map((each) => ({ note: each, beats }));

const MARKS: Readonly<Partial<Record<string, Beat>>> = {
  '': Beat.One,
  '/': Beat.Half,
  '*2': Beat.Two,
  '*4': Beat.Four,
};

/** Reads a track such as `C4 E4/ G4/ -*2 | C5*4`: `/` is half a beat, `-` a rest, and bar lines are for the eye. */
export function track(text: string): Track {
  const words = text.split(/[\s|]+/).filter(Boolean);
  return words.map((word) => {
    const [name] = word.split(/[/*]/);
    const beats = MARKS[word.slice(name.length)];
    if (!beats) throw new Error(`A step's length must be /, *2, *4 or nothing; got "${word}".`);
    return name === '-' ? rest(beats) : { note: note(name), beats };
  });
}
