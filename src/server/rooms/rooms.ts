import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, Server, type RoomCache } from '@colyseus/core';
import type { Redis } from 'ioredis';
import { refuse } from '../../formats/online/refusals';
import {
  idOfToken,
  NEW_ROOM,
  QUICK_MATCH,
  type JoinRequest,
  type Reservation,
} from '../../formats/online/room-messages';
import { FIRST_RATING, MAX_MEMBERS } from '../../geometry/tables/online-limits';
import { MAX_ROOMS, MAX_ROOMS_AN_ADDRESS } from '../limits';
import { logFault } from '../log';
import { MatchRoom, openRooms, type Joiner, type RoomOptions } from './match-room';
import { roomFor } from './pairing';
import { overRedis } from './room-list';
import { Sockets } from './sockets';

export interface Rooms {
  readonly reserveSeat: (request: Joiner, address: string) => Promise<Reservation>;
  readonly upgrade: Sockets['upgrade'];
  /** This process' own. */
  readonly counts: () => { rooms: number; connections: number };
  /** It throws unless rooms can be made and found. */
  readonly probe: () => Promise<void>;
  /** Opens no more rooms, and closes each once its round is over, or at the `deadline`. */
  readonly windDown: (deadline: Promise<unknown>) => Promise<void>;
  readonly stop: () => Promise<void>;
}

const REDIS_PATIENCE_MS = 5000;
/** How often a process mends its part of the list, and how long that may take after Redis has come back. */
const [MEND_EVERY_MS, MENDED_IN_MS] = [1000, 2000];

/** Colyseus reports these as errors, but they are a visitor's bad frame or broken connection. */
const VISITORS_DOING = /seat reservation expired|early_leave|Max payload size|Invalid WebSocket frame/;

/** Colyseus waits for a connection that is down, and a request must not. */
function inTime<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, REDIS_PATIENCE_MS, new Error('Redis does not answer at REDIS_URL.'));
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function checkRoomLimits(address: string): Promise<void> {
  const all = await matchMaker.query();
  if (all.filter(({ processId }) => processId === matchMaker.processId).length >= MAX_ROOMS) throw refuse('busy');
  const own = all.filter(({ metadata }) => (metadata as RoomOptions | undefined)?.opener === address);
  if (own.length >= MAX_ROOMS_AN_ADDRESS) throw refuse('tooManyRooms', String(MAX_ROOMS_AN_ADDRESS));
}

async function openRoom(request: Joiner, opener: string): ReturnType<typeof matchMaker.create> {
  const isQuick = request.room === QUICK_MATCH;
  const awaited = isQuick && (await roomFor(idOfToken(request.token), request.rated?.rating ?? FIRST_RATING));
  // That room may have closed since.
  const seat = awaited && (await matchMaker.joinById(awaited, request).catch(() => undefined));
  if (seat) return seat;
  await checkRoomLimits(opener);
  return matchMaker.create(request.room, { ...request, opener, isQuick });
}

async function joinRoom(request: JoinRequest, isListShared: boolean): ReturnType<typeof matchMaker.joinById> {
  const find = async (): Promise<{ clients: number } | undefined> => matchMaker.getRoomById(request.room);
  const room = (await find()) ?? (isListShared ? await sleep(MENDED_IN_MS).then(find) : undefined);
  if (!room) throw refuse('noSuchRoom');
  // The room counts its members itself. This is for seats that are reserved and never taken.
  if (room.clients >= MAX_MEMBERS * 2) throw refuse('roomFull');
  return matchMaker.joinById(request.room, request);
}

export async function startRooms(redis: Redis | null, peerAddress: string, rate: RoomOptions['rate']): Promise<Rooms> {
  const transport = new Sockets();
  const report = (error: unknown): void => {
    if (!VISITORS_DOING.test(String(error))) logFault('rooms', error);
  };
  const ignore = (): void => undefined;
  const logger = { error: report, warn: report, info: ignore, debug: ignore, trace: ignore };
  const shared = redis && overRedis(redis);
  const server = new Server({
    ...shared,
    transport,
    logger,
    publicAddress: peerAddress,
    gracefullyShutdown: false,
    // A room opens where it is asked for. That process is alive, and is not stopping.
    selectProcessIdToCreateRoom: () => Promise.resolve(matchMaker.processId),
  });
  for (const kind of [NEW_ROOM, QUICK_MATCH]) server.define(kind, MatchRoom, { rate } as RoomOptions & Joiner);
  await inTime(matchMaker.accept());
  const listings = (): RoomCache[] => [...openRooms].map(({ listing }) => listing);
  const mending = setInterval(() => void shared?.driver.mend(listings).catch(ignore), MEND_EVERY_MS);
  let isStopping = false;

  // One at a time, or many requests at once would all find themselves under the limit.
  let opening: Promise<unknown> = Promise.resolve();
  function openInTurn(request: Joiner, address: string): ReturnType<typeof openRoom> {
    const opened = opening.then(() => inTime(openRoom(request, address)));
    opening = opened.catch(ignore);
    return opened;
  }

  return {
    async reserveSeat(request, address) {
      const isNew = [NEW_ROOM, QUICK_MATCH].includes(request.room);
      if (isNew && isStopping) throw refuse('closing');
      if (redis && redis.status !== 'ready') throw refuse('busy');
      const { room, sessionId } = await inTime(
        isNew ? openInTurn(request, address) : joinRoom(request, redis !== null),
      );
      return { sessionId, room: { name: room.name, roomId: room.roomId, processId: room.processId } };
    },
    upgrade: (request, socket, head) => transport.upgrade(request, socket, head),
    counts: () => ({ rooms: openRooms.size, connections: matchMaker.stats.local.ccu }),
    async probe() {
      if (isStopping) throw refuse('closing');
      await shared?.driver.probe();
    },
    async windDown(deadline) {
      isStopping = true;
      const closings = [...openRooms].map((room) => room.windDown(deadline));
      await Promise.all([...closings, Promise.race([transport.passedOnHaveClosed(), deadline])]);
    },
    stop() {
      clearInterval(mending);
      return server.gracefullyShutdown(false);
    },
  };
}
