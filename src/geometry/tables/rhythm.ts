/** The time from one note of a clear's arpeggio to the next. */
export const NOTE_MS = 90;

/** Three for a single, and two more for each further line, up to a quad. */
export function notesOfClear(lines: number): number {
  return 1 + 2 * Math.min(lines, 4);
}
