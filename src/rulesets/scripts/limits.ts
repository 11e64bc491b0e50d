export const MAX_SCRIPTS = 16;
export const MAX_SCRIPT_CHARACTERS = 30_000;
export const MB = 1024 * 1024;
export const HEAP_BYTES = 4 * MB;

// QuickJS counts each jump and each call as a step. A call into the game is charged by what it carries.
export const STEPS_A_RUN = 1_000_000;
/** For a function that only answers, such as a stat's or a rotation's. */
export const STEPS_A_LOOK = 100_000;
/** In one second of a game, all of its scripts together. */
export const STEPS_A_SECOND = 4_000_000;
/** A game in a large well has both that and `STEPS_A_RUN` for each usual game's worth of entities, up to so many times. */
export const MOST_SHARES = 4;
/** For work that QuickJS does not count, such as comparing huge texts. It is the one limit that differs between machines. */
export const LONGEST_CALL_MS = 1000;

/** Systems, components, events and so on, with each field of a component as one more. */
export const MAX_DEFINITIONS = 200;
