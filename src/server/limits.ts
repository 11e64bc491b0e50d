// The server's own limits, for each process. docs/hosting.md states them.
import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { refuse } from '../formats/online/refusals';

export const MAX_POST_BYTES = 1_000_000;
export const MAX_REQUEST_BYTES = 4000;
export const MAX_CONNECTIONS = 5000;

export const MAX_ROOMS = 500;
export const MAX_ROOMS_AN_ADDRESS = 10;
/** Matches under a ruleset, each of which has a thread. */
export const MAX_RULESET_MATCHES = 16;
/** How far such a thread may fall behind. */
export const RULESET_PATIENCE_MS = 5000;

export const CHECK_MS = 5000;
export const MAX_WAITING_CHECKS = 32;

/** What one address may do in a minute. */
const A_MINUTE = { requests: 1200, tickets: 120, posts: 30, joins: 240 };

const limiters = new Map(
  Object.entries(A_MINUTE).map(([kind, points]) => [kind, new RateLimiterMemory({ points, duration: 60 })]),
);

/** Counts one more of a kind for an address, and throws if that is too many. */
export async function spend(kind: keyof typeof A_MINUTE, address: string): Promise<void> {
  await limiters
    .get(kind)
    ?.consume(address)
    .catch(() => Promise.reject(refuse('tooOften', `${A_MINUTE[kind]} ${kind} a minute`)));
}

/** A proxy adds its client to the end of the header. What stands before that, the client has written. */
export function addressOf({ headers, socket }: IncomingMessage, trustsProxy: boolean): string {
  const forwarded = trustsProxy ? headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim() : undefined;
  return forwarded ?? socket.remoteAddress ?? '';
}
