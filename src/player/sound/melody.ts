import { note, type Note } from '../../audio/note';
import { Scale } from '../../audio/scale';
import type { FiredCue, Tune } from '../../engine/presentation/cues';
import { NOTE_MS } from '../../geometry/tables/rhythm';

/** A longer combo starts no higher than this degree. */
const HIGHEST_START = 9;

const MOST_NOTES = 32;
const bounded = (count: number, least = 0): number => Math.min(Math.max(Math.floor(count) || 0, least), MOST_NOTES);

/** A note, and its place in game time. */
export interface TimedNote {
  readonly note: Note;
  readonly timeMs: number;
}

/** The tune that a player makes, by the cues that play sets off. */
export class Melody {
  private scale = new Scale(note('C4'), 'major', 2);
  /** The degree that the next arpeggio starts on. */
  private degree = 0;
  private wasArpeggio = false;
  private played: Note[] = [];
  /** What a cue is given. It may be a stranger's script, so its numbers are bounded. */
  private readonly tune: Tune = {
    step: () => this.step(),
    arpeggio: (length) => this.arpeggio(bounded(length)),
    arpeggioNote: (index, degreesUp = 0) => this.arpeggioNote(bounded(index), bounded(degreesUp, -MOST_NOTES)),
    restart: (octaves) => this.restart(bounded(octaves)),
  };

  notesOf(cues: readonly FiredCue[]): TimedNote[] {
    return cues.flatMap(({ declaration, data, timeMs }) => {
      this.played = [];
      declaration.tune?.(this.tune, data);
      return this.played.map((each, index) => ({ note: each, timeMs: timeMs + index * NOTE_MS }));
    });
  }

  step(): void {
    if (!this.wasArpeggio) this.degree = 0;
    this.wasArpeggio = false;
    this.played.push(this.scale.next());
  }

  arpeggio(length: number): void {
    this.played.push(...this.scale.arpeggio(length, this.degree));
    this.degree = Math.min(this.degree + 1, HIGHEST_START);
    this.wasArpeggio = true;
  }

  arpeggioNote(index: number, degreesUp = 0): void {
    this.played.push(...this.scale.arpeggio(index + 1, this.degree + degreesUp).slice(-1));
  }

  restart(octaves: number): void {
    this.scale = new Scale(note('C4'), 'major', octaves);
  }
}
