import { note, type Note } from '../../audio/note';
import { Scale } from '../../audio/scale';
import { CellVanished, LinesCleared, PieceLocked } from '../../components/events';
import { eventsOf } from '../../engine/event';
import { NOTE_MS, notesOfClear } from '../../rules/rhythm';
import type { TimedEvent } from '../loop/game-loop';

/** A longer combo starts no higher than this degree. */
const HIGHEST_START = 9;

/** A note, and its place in game time. */
export interface TimedNote {
  readonly note: Note;
  readonly timeMs: number;
}

/** The tune that a player makes: the scale's next note for a lock, and an arpeggio for a clear. */
export class Melody {
  private readonly scale = new Scale(note('C4'), 'major', 2);
  /** Counted here, because not every mode has a system for it. */
  private combo = 0;
  private hasCleared = false;
  /** Whether the clear that is under way has brought its own notes. */
  private isInRhythm = false;

  notesOf(events: readonly TimedEvent[]): TimedNote[] {
    return events.flatMap((event) => {
      const notes = this.answer(event);
      return notes.map((each, index) => ({ note: each, timeMs: event.timeMs + index * NOTE_MS }));
    });
  }

  private answer(event: TimedEvent): Note[] {
    if (event.name === PieceLocked.name) {
      if (!this.hasCleared) this.combo = 0;
      this.hasCleared = this.isInRhythm = false;
      return [this.scale.next()];
    }
    for (const vanished of eventsOf([event], CellVanished)) {
      this.isInRhythm = true;
      if (vanished.note !== null) return this.arpeggio(vanished.note + 1).slice(-1);
    }
    for (const { rows } of eventsOf([event], LinesCleared)) {
      const notes = this.isInRhythm ? [] : this.arpeggio(notesOfClear(rows.length));
      this.combo++;
      this.hasCleared = true;
      return notes;
    }
    return [];
  }

  private arpeggio(length: number): Note[] {
    return this.scale.arpeggio(length, Math.min(this.combo, HIGHEST_START));
  }
}
