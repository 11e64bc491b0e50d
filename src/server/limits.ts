// The server's own limits. docs/hosting.md states them.
import type { IncomingMessage } from 'node:http';
import type { Redis } from 'ioredis';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import { refuse } from '../formats/online/refusals';

export const MAX_POST_BYTES = 1_000_000;
export const MAX_REQUEST_BYTES = 4000;
/** Of one that may have proofs of a name. */
export const MAX_SIGNED_BYTES = 8000;
export const MAX_CONNECTIONS = 5000;

export const MAX_ROOMS = 1000;
export const MAX_ROOMS_AN_ADDRESS = 10;
/** Matches under a ruleset or with bots, each of which has a thread. */
export const MAX_RULESET_MATCHES = 16;

/** In a game's own steps, so that a busy machine is never held against a player. */
export const MAX_POST_WORK = 50_000_000;
export const MAX_WAITING_CHECKS = 32;
/** A script's steps are smaller than a game's. */
export const SCRIPT_STEPS_A_STEP = 20;

export const MAX_GALLERY_BYTES = 2_000_000_000;
/** Of one item, until the host has dealt with them. */
export const MAX_REPORTS = 20;

/** How long the rounds in play may hold up a stop. */
export const LAST_ROUND_MS = 60_000;

/** What one address may do in a minute. `plays` are of one item, and those past it are only not counted. */
const A_MINUTE = { requests: 1200, tickets: 120, posts: 30, joins: 240, items: 30, reports: 5, plays: 1 };

/** Counts one more of a kind for an address, and throws if that is too many. */
export type Spend = (kind: keyof typeof A_MINUTE, address: string) => Promise<void>;

/** With Redis the counts are of all the processes together, and while it is down, of each by itself. */
export function createAllowances(redis: Redis | null): Spend {
  const limiters = new Map(
    Object.entries(A_MINUTE).map(([kind, points]) => {
      const options = { points, duration: 60, keyPrefix: `cellfall:${kind}` };
      const own = new RateLimiterMemory(options);
      return [kind, redis ? new RateLimiterRedis({ ...options, storeClient: redis, insuranceLimiter: own }) : own];
    }),
  );
  return async (kind, address) => {
    await limiters
      .get(kind)
      ?.consume(address)
      .catch(() => Promise.reject(refuse('tooOften', `${A_MINUTE[kind]} ${kind} a minute`)));
  };
}

/**
 * A proxy adds its client to the end of the header. What stands before that, the client has written, and so has all of it if
 * the request has come straight from another machine.
 */
export function addressOf({ headers, socket }: IncomingMessage, trustsProxy: boolean): string {
  const { remoteAddress = '', localAddress } = socket;
  const isFromHere = remoteAddress === localAddress || /^(::ffff:)?127\./.test(remoteAddress);
  const forwarded = headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim();
  return (trustsProxy || isFromHere) && forwarded ? forwarded : remoteAddress;
}
