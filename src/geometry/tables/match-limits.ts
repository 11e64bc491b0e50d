export const MAX_PLAYERS = 8;
export const MAX_ROUNDS = 200;

/** How many rounds win a match. */
export const WINS_PARAM = { default: 1, min: 1, max: 15 };

/** A bot's level. */
export const LEVEL_PARAM = { default: 1, min: 1, max: 10 };

export const PLAYERS_PARAM = { default: 1, min: 1, max: 4, description: 'How many share the well.' };

/** The steps by which a strong player is held back. */
export const HANDICAP_PARAM = { default: 0, min: 0, max: 9 };

/** Those that the site offers. A program may name its own. */
export const TEAMS = ['A', 'B', 'C', 'D'];
export const MAX_TEAM_NAME = 24;

/** How a seat's target is found. The first is the default. */
export const TARGETINGS = ['next', 'random', 'even', 'attacker', 'danger', 'chosen'] as const;
export type Targeting = (typeof TARGETINGS)[number];

/** An item's name and data together, as JSON, and how many one board may send in a second of its game. */
export const MAX_ITEM_CHARACTERS = 500;
export const MAX_ITEMS_A_SECOND = 10;
export const MAX_ATTACK_LINES = 1_000_000;

export const ATTACK_TABLES = ['charging', 'chaining', 'classic', 'modern'] as const;
