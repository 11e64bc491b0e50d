/** Before a ruleset's name, it makes the name of the mode that plays it. No built-in mode can have such a name. */
export const TUNED_PREFIX = 'tuned:';

/** Likewise before the name of a level. */
export const LEVEL_PREFIX = 'level:';
