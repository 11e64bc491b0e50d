// A frame's time follows from its number alone, so no error adds up however long a game lasts.

export const FRAME_RATE = { default: 60, min: 0.1, max: 1000, unit: 'Hz' };

/** Keeps a frame that falls on a whole millisecond from being rounded to the one before. */
const SLACK_MS = 1e-6;

/** The tick that a frame runs on. Frame 0 is the start. */
export const timeOfFrame = (frame: number, framesPerSecond: number): number =>
  Math.floor((frame * 1000) / framesPerSecond + SLACK_MS);

/** The number of the latest frame on a tick. */
export const frameAt = (timeMs: number, framesPerSecond: number): number =>
  Math.ceil(((timeMs + 1 - SLACK_MS) * framesPerSecond) / 1000) - 1;
