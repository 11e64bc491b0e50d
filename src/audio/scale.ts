import { note, noteOf, type Note } from './note';

/** Semitones above the root, and the degrees that make a chord. The pentatonic is the major one. */
const KINDS = {
  major: { semitones: [0, 2, 4, 5, 7, 9, 11], chord: [0, 2, 4] },
  minor: { semitones: [0, 2, 3, 5, 7, 8, 10], chord: [0, 2, 4] },
  pentatonic: { semitones: [0, 2, 4, 7, 9], chord: [0, 2, 3] },
};

const HIGHEST_MIDI = 108;

/** With no arguments, C major from middle C. */
export class Scale {
  private readonly root: Note;
  private readonly kind: (typeof KINDS)[keyof typeof KINDS];
  private readonly octaves: number;
  private played = 0;

  /** `octaves` is how far `next` climbs. */
  constructor(root = note('C4'), kind: keyof typeof KINDS = 'major', octaves = 1) {
    this.root = root;
    this.kind = KINDS[kind];
    this.octaves = octaves;
  }

  /** Degree 0 is the root. A note past the top of a piano comes down by octaves. */
  at(degree: number): Note {
    const { semitones } = this.kind;
    const octave = Math.floor(degree / semitones.length);
    const midi = this.root.midi + octave * 12 + semitones[degree - octave * semitones.length];
    return noteOf(midi - Math.max(Math.ceil((midi - HIGHEST_MIDI) / 12), 0) * 12);
  }

  /** Each call gives the next note up. After the top root it starts again. */
  next(): Note {
    return this.at(this.played++ % (this.kind.semitones.length * this.octaves + 1));
  }

  /** The chord on a degree, a note at a time, upwards through the octaves. */
  arpeggio(length: number, degree = 0): Note[] {
    const { semitones, chord } = this.kind;
    return Array.from({ length }, (_, index) =>
      this.at(degree + chord[index % chord.length] + Math.floor(index / chord.length) * semitones.length),
    );
  }
}
