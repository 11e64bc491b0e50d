import { MAX_PLAYERS } from '../../geometry/tables/match-limits';
import { MAX_ITEMS_A_NAME, MAX_MEMBERS, TICKET_DAYS } from '../../geometry/tables/online-limits';

/** Why the server says no, with the HTTP status for it. `detail` is in English. */
export const REFUSALS = {
  malformed: [400, (detail: string) => detail],
  noSuchPage: [404, () => 'There is nothing at this address.'],
  tooLarge: [413, (limit: string) => `This is too large: the limit is ${limit}.`],
  tooOften: [429, (limit: string) => `Too much is coming from this address: the limit is ${limit}.`],
  flooding: [429, (limit: string) => `The room has closed this connection. The limit is ${limit}.`],
  unreachable: [503, () => 'The server can’t be reached.'],
  busy: [503, () => 'The server is busy. Try again in a moment.'],
  fault: [500, () => 'Something went wrong on the server. Try again in a moment.'],

  unwell: [500, (part: string) => `The server can’t use ${part}. Its log has the cause.`],

  noSuchBoard: [404, (names: string) => `There is no such shared board. There are ${names}, and gallery:ID.`],
  noSuchTicket: [403, () => `The server has no such ticket. One lasts for ${TICKET_DAYS} days.`],
  dayOver: [403, () => 'That day’s board has closed. It takes games until an hour after midnight UTC.'],
  noSuchReplay: [404, () => 'This entry has been replaced or removed.'],
  usedTicket: [409, () => 'This ticket has been used: its game is posted already.'],
  copied: [409, () => 'This very game is on the board already.'],
  nameTaken: [403, () => 'This name is someone else’s. If it is yours, import the backup of the browser that has it.'],
  badProof: [403, () => 'A signature in "proofs" is not of this post.'],
  banned: [403, () => 'This name is not allowed on this server. Choose another.'],
  otherGame: [422, () => 'This is not the game that the ticket was dealt for: its mode or its seed differs.'],
  otherRules: [422, (detail: string) => `The rules were not the mode’s own: ${detail}.`],
  tooSoon: [422, () => 'This game is longer than the time since its ticket was dealt.'],
  noResult: [422, () => 'This game has no result to rank: a race must be finished, and a score be above 0.'],
  badReplay: [422, (detail: string) => `The replay does not hold. ${detail}`],
  tooSlow: [422, (limit: string) => `The replay takes too much work to play: the limit is ${limit} steps.`],

  noSuchItem: [404, () => 'The gallery has no such item. Its host may have removed it.'],
  needsSecret: [403, () => 'This takes a name of your own: give "secrets", or use a browser that can save.'],
  notAuthor: [403, () => 'Only the item’s author can do that.'],
  badItem: [422, (detail: string) => `This can’t be published. ${detail}`],
  needsWin: [422, () => 'A level must come with a "replay" in which its author wins it.'],
  tooManyItems: [429, () => `A name can publish ${MAX_ITEMS_A_NAME} items, counting each version.`],
  galleryFull: [507, (limit: string) => `This server’s gallery is full: it holds ${limit}.`],

  otherRelease: [409, () => 'The server runs another release of Cellfall. Reload the page.'],
  noSuchRoom: [404, () => 'There is no room with this code. A room closes when its last member has left.'],
  roomFull: [409, () => `This room is full: it holds ${MAX_MEMBERS}.`],
  tooManyRooms: [429, (limit: string) => `This address has too many rooms open: the limit is ${limit}.`],
  seatsTaken: [409, () => `All ${MAX_PLAYERS} seats are taken.`],
  notHost: [403, () => 'Only the room’s host can do that, between matches.'],
  badRules: [422, (detail: string) => `These rules can’t be played here. ${detail}`],
  elsewhere: [409, () => 'You have joined this room in another tab.'],
  lastRound: [503, () => 'The server is stopping, so this round is the last.'],
  closing: [503, () => 'The server is stopping, and is closing its rooms.'],
} as const satisfies Record<string, readonly [number, (detail: string) => string]>;

export type RefusalCode = keyof typeof REFUSALS;

/** A refusal as it travels: `error` is for people, and the rest lets a page word it in another language. */
export interface RefusalFacts {
  readonly error: string;
  readonly code: RefusalCode;
  readonly detail: string;
}

export function refuse(code: RefusalCode, detail = ''): Error {
  return errorOfRefusal({ error: REFUSALS[code][1](detail), code, detail });
}

/** The facts are in its `cause`, which outlasts the way from a worker. */
export const errorOfRefusal = (facts: RefusalFacts): Error => new Error(facts.error, { cause: facts });

/** Null for any other error. */
export function refusalOf(error: unknown): RefusalFacts | null {
  const { cause } = Object(error) as { cause?: Partial<RefusalFacts> | null };
  return cause?.code && cause.error && Object.hasOwn(REFUSALS, cause.code) ? (cause as RefusalFacts) : null;
}
