// What the server and its pages agree on. docs/hosting.md and docs/online.md state these.

/** Players and watchers together. */
export const MAX_MEMBERS = 32;
export const MAX_MESSAGE_BYTES = 64_000;

/** Of one player's moves in one message. */
export const MAX_INPUTS_A_MESSAGE = 1000;

/** A page sends its moves at once if they attack or end its game, and else this long after the last. */
export const SEND_AFTER_MS = 250;
/** How long a player may be away, or silent, before they forfeit. */
export const ABSENCE_MS = 15_000;
/** How long a room waits for its only member, who may be sending its link from a phone. */
export const LONE_WAIT_MS = 300_000;
/** How many of a browser's earlier tabs can have left a seat behind. */
export const MAX_EARLIER_TOKENS = 8;
/** How far a board may trail the server's clock, and how far it may lead it. */
export const MOST_BEHIND_MS = 2000;
export const MOST_AHEAD_MS = 500;
/** How much play that arrives later than that still counts, in one player's match. It is enough for one long drop. */
export const LATE_PLAY_MS = 15_000;

export const ONLINE_COUNTDOWN_MS = 3000;
/** How long the end of a round stays on the screen. */
export const BETWEEN_ROUNDS_MS = 2200;
export const MAX_MATCH_MS = 3_600_000;
/** Of one player in a match. The fastest people make about 30 a second. */
export const MAX_MATCH_INPUTS = 120_000;

/** No letter or digit that looks like another, and no vowel to spell a word with. */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ2346789';
export const CODE_LENGTH = 5;

/** The shared board of the daily game, whatever its mode is. */
export const DAILY = 'daily';
export const TICKET_DAYS = 7;
/** How long after midnight a day's game can still be posted. */
export const DAILY_GRACE_MS = 3_600_000;
export const ENTRIES_A_PAGE = 20;
export const MAX_SECRETS = 16;

/** Before an item's id, it makes the name of the item's board. */
export const GALLERY_PREFIX = 'gallery:';
export const ITEMS_A_PAGE = 24;
export const MAX_ITEM_BYTES = 250_000;
/** Each version counts. */
export const MAX_ITEMS_A_NAME = 200;
export const MAX_REASON = 300;

/** Any other room begins with them too. */
export const QUICK_RULES = { attackTable: 'charging', wins: 2 } as const;
/** The ratings' place among the shared boards. */
export const LADDER = 'ladder';
/** That of a name which has not played a quick match. */
export const FIRST_RATING = 1000;
/** How long a player waits for a quick match before a bot is offered. */
export const BOT_OFFER_MS = 10_000;
