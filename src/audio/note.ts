export interface Note {
  /** With sharps, and the octave in which middle C is `C4`. */
  readonly name: string;
  readonly midi: number;
}

const NAMES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];
const A4 = { midi: 69, hertz: 440 };

export function noteOf(midi: number): Note {
  if (!Number.isInteger(midi) || midi < 0 || midi > 127) {
    throw new Error(`A MIDI number must be whole, from 0 to 127; got ${midi}.`);
  }
  return { name: `${NAMES[midi % 12]}${Math.floor(midi / 12) - 1}`, midi };
}

/** From a name such as `C4`, `F#3` or `Bb5`. */
export function note(name: string): Note {
  const match = /^([A-G])([#♯b♭]?)(-1|\d)$/.exec(name);
  if (!match) throw new Error(`A note's name must be like C4, F#3 or Bb5; got "${name}".`);
  const [, letter, accidental, octave] = match;
  const shift = accidental === '' ? 0 : '#♯'.includes(accidental) ? 1 : -1;
  return noteOf((Number(octave) + 1) * 12 + NAMES.indexOf(letter) + shift);
}

export function hertzOf({ midi }: Note): number {
  return A4.hertz * 2 ** ((midi - A4.midi) / 12);
}
