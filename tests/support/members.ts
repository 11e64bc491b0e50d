import { randomUUID } from 'node:crypto';
import { Hands } from '../../src/bot/hands';
import { skillOf } from '../../src/bot/levels';
import { answer, ownMind } from '../../src/runtime/bot/own-mind';
import { Handling } from '../../src/components/handling';
import { DOWN, UP } from '../../src/engine/input-buffer';
import { RoomClient } from '../../src/online/room-client';
import type { OwnBoard } from '../../src/runtime/online/own-board';
import { call } from './servers';

export const NO_GUARDS = { ...Handling.create(), lockGuardMs: 0, bounceGuardMs: 0 };

export async function until(isDone: () => unknown, patienceMs = 60_000) {
  for (const lastMs = Date.now() + patienceMs; !(await isDone()); await new Promise((done) => setTimeout(done, 20)))
    if (Date.now() > lastMs) throw new Error(`It never came to be that ${isDone}`);
}

/** Joins a room as a page does. `errors` gathers the codes of what it is refused. */
export async function join(site: string, room: string, name: string, more = {}) {
  const errors: string[] = [];
  const { release } = await call(site, 'host.json');
  const options = { site, release, room, name, token: randomUUID(), ...more };
  const client = await RoomClient.join({ ...options, onError: (error) => errors.push(error.cause.code) });
  const ready = () => client.send({ type: 'ready', isReady: true, handling: NO_GUARDS });
  return Object.assign(client, { errors, ready });
}

export function tap(own: OwnBoard, action: string) {
  for (const value of [DOWN, UP]) own.give(action, value);
}

/** One of our bots at the keys of a page's own board. */
export function handsOn(own: OwnBoard, level: number, seed: number, pace: number) {
  const { game } = own;
  const keyboard = { world: game.world, systems: game.systems, give: own.give.bind(own), listen: game.listen };
  return new Hands(keyboard, ownMind(game, skillOf(level), seed, answer), pace);
}
