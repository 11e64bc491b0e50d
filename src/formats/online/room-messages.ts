import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { HANDLING_PARAMS } from '../../components/handling';
import { GARBAGE_ACTION, ITEM_ACTION } from '../../components/versus';
import { resolveParams } from '../../engine/params';
import { type AttackTable } from '../../geometry/tables/attack';
import { ATTACK_TABLES, TARGETINGS, TEAMS, WINS_PARAM, type Targeting } from '../../geometry/tables/match-limits';
import { MAX_EARLIER_TOKENS, MAX_INPUTS_A_MESSAGE } from '../../geometry/tables/online-limits';
import { count, fields, figure, flag, listOf, oneOf, readBy, required, text } from '../reading/shape';
import { SEATING, type Seating } from '../replay/seating';
import type { MatchEvent, MatchTerms } from './match-log';
import type { RefusalFacts } from './refusals';
import { PlayerName, Secret, Signed } from './requests';
import type { Script } from '../../engine/script';

/** What a page may ask for in place of a room's code. */
export const [NEW_ROOM, QUICK_MATCH] = ['new', 'quick'];

/** Every release sends at least this to `POST /api/rooms`. */
export const AnyRelease = v.object({ release: text(100) }, 'an object');

/** The whole body, in this release. */
export const JoinRequest = fields({
  release: text(100),
  room: text(20),
  name: PlayerName,
  /** Made up by the page. Whoever comes with it again is the same member. */
  token: Secret,
  /** For a quick match, which is rated if the name is shown to be the player's. */
  signed: v.optional(Signed),
  /** Those of the browser's other tabs. If one of them is away from the room, this page takes its place. */
  earlierTokens: v.optional(listOf(Secret, MAX_EARLIER_TOKENS)),
  /** How much of which match's log the page has already. */
  seen: v.optional(fields({ match: text(100), events: count() })),
});
export type JoinRequest = v.InferOutput<typeof JoinRequest>;

/** The others see the id, and can't work out the token from it. */
export const idOfToken = (token: string): number => parseInt(bytesToHex(sha256(utf8ToBytes(token))).slice(0, 12), 16);

/** The answer: a seat that Colyseus' client can take. */
export interface Reservation {
  readonly sessionId: string;
  readonly room: { readonly name: string; readonly roomId: string; readonly processId: string };
}

const OwnAction = v.pipe(
  text(100),
  v.check((action) => action !== GARBAGE_ACTION && action !== ITEM_ACTION, 'an action of the player'),
);
const OwnHandling = readBy((given) => resolveParams('handling', HANDLING_PARAMS, given));

/** What a page may send to its room. */
export const PageMessage = v.variant(
  'type',
  [
    fields({
      type: v.literal('moves'),
      round: count(),
      inputs: listOf(v.strictTuple([count(), OwnAction, count(60_000)], 'an input'), MAX_INPUTS_A_MESSAGE),
      untilMs: count(),
      isQuiet: v.optional(flag),
    }),
    fields({ type: v.literal('ready'), isReady: flag, handling: OwnHandling }),
    fields({ type: v.literal('role'), plays: flag }),
    fields({
      type: v.literal('seat'),
      /** A member's or a bot's. Without one, it adds a bot. */
      id: v.optional(figure),
      /** Null takes a bot away. */
      seating: v.nullable(fields({ ...SEATING, team: v.optional(oneOf(...TEAMS)) })),
    }),
    fields({ type: v.literal('start') }),
    fields({ type: v.literal('forfeit') }),
    fields({
      type: v.literal('rules'),
      /** A built-in mode's name, or a ruleset file's data. Without it, the room keeps its own. */
      mode: v.optional(v.unknown()),
      attackTable: oneOf(...ATTACK_TABLES),
      targeting: v.optional(oneOf(...TARGETINGS)),
      wins: required(WINS_PARAM),
    }),
  ],
  'a kind of message',
);
export type PageMessage = v.InferOutput<typeof PageMessage>;

/** A bot is one too, with no name. */
export interface Member extends Seating {
  readonly id: number;
  readonly name?: string;
  /** Otherwise they watch. */
  readonly plays: boolean;
  readonly isReady: boolean;
  readonly isHere: boolean;
  /** In a quick match, if they have shown that the name is theirs. */
  readonly rating?: number;
}

/** What a menu lets the players choose. Each is null where the ruleset has its own, or needs none. */
export interface MenuRules {
  readonly attackTable: AttackTable | null;
  readonly targeting: Targeting | null;
}

/** What a quick match has done to its players' ratings. */
export interface RatedMatch {
  readonly id: string;
  readonly players: readonly { readonly name: string; readonly rating: number; readonly change: number }[];
}

export interface LobbyView {
  readonly code: string;
  readonly isQuick: boolean;
  /** Whether it is a quick match that has not begun, and so takes whoever comes. */
  readonly isGathering: boolean;
  /** The first is the host. */
  readonly members: readonly Member[];
  readonly rules: MenuRules & {
    readonly mode: string;
    readonly description: string;

    readonly wins: number;
    readonly scripts?: readonly Script[];
  };
  readonly isPlaying: boolean;
  /** One who waits alone should ask for a quick match again, since another room now has an opponent for them. */
  readonly hasRival: boolean;
  readonly rated?: RatedMatch;
}

/** What a room sends. */
export type RoomMessage =
  | { readonly type: 'lobby'; readonly lobby: LobbyView; readonly you: number }
  /** Begins each connection's share of a match: the events that follow go on from number `from`. */
  | { readonly type: 'match'; readonly terms: MatchTerms; readonly from: number; readonly you: number }
  /** While there is more, the page is still behind, and plays none of it. */
  | { readonly type: 'events'; readonly events: MatchEvent[]; readonly hasMore: boolean }
  | { readonly type: 'refused'; readonly refusal: RefusalFacts; readonly isFinal: boolean }
  | { readonly type: 'beat' };

/** Each message comes with the server's clock. */
export type StampedMessage = RoomMessage & { readonly nowMs: number };

/** Colyseus wants a type for each message. Ours have their own inside. */
export const CHANNEL = 0;
