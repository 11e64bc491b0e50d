export const MAX_PLAYERS = 8;
export const MAX_ROUNDS = 200;

/** How many rounds win a match. */
export const WINS_PARAM = { default: 1, min: 1, max: 15 };

/** A bot's level. */
export const LEVEL_PARAM = { default: 1, min: 1, max: 10 };

export const PLAYERS_PARAM = { default: 1, min: 1, max: 4, description: 'How many share the well.' };
