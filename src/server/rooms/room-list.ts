// The list of all the processes' rooms, in Redis. Only its process knows a room for sure, so the list follows that.
import type { EventEmitter } from 'node:events';
import { matchMaker, type IRoomCache, type RoomCache, type ServerOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import type { Redis } from 'ioredis';

type Listing = ReturnType<RedisDriver['createInstance']>;

/** Where Colyseus keeps the list, and the channel on which each process listens. */
const [LIST, CHANNEL_OF] = ['roomcaches', 'p:'];

/** Its commands wait for Redis to come back, since Colyseus has nobody to tell of most that fail. */
const patient = ({ options }: Redis): Redis['options'] => ({
  ...options,
  lazyConnect: false,
  enableOfflineQueue: true,
  commandTimeout: undefined,
  maxRetriesPerRequest: null,
});

/** Colyseus' own reading keeps a failure for good, and lists the rooms of a process that has died. */
class RoomList extends RedisDriver {
  private readonly redis: Redis;

  constructor(redis: Redis) {
    super(patient(redis));
    this.redis = redis;
  }

  override async query(conditions: Partial<IRoomCache>): Promise<Listing[]> {
    const { roomId } = conditions;
    const reading = roomId ? this.redis.hmget(LIST, roomId) : this.redis.hvals(LIST);
    const [texts, living] = await Promise.all([reading, this.livingProcesses()]);
    const rooms = texts.flatMap((text) => (text ? this.createInstance(JSON.parse(text) as IRoomCache) : []));
    for (const room of rooms) if (!living.has(room.processId)) void room.remove();
    const isWanted = (room: IRoomCache): boolean =>
      Object.entries(conditions).every(([key, value]) => room[key] === value);
    return rooms.filter((room) => living.has(room.processId) && isWanted(room));
  }

  override async findOne(conditions: Partial<IRoomCache>): Promise<Listing> {
    return (await this.query(conditions))[0];
  }

  /** Puts this process' part right, for when Redis has come back empty or with an old copy. */
  async mend(ownRooms: () => RoomCache[]): Promise<void> {
    const listed = new Map((await this.query({ processId: matchMaker.processId })).map((room) => [room.roomId, room]));
    const saves = ownRooms().flatMap((room) => {
      const isRight = listed.get(room.roomId)?.private === room.private;
      listed.delete(room.roomId);
      return isRight ? [] : [room.save() as Promise<void>];
    });
    await Promise.all([...saves, ...[...listed.values()].map(async (room) => room.remove())]);
  }

  /** It throws unless Redis can be written to, and the other processes can reach this one through it. */
  async probe(): Promise<void> {
    await this.redis.set('cellfall:probe', 1, 'EX', 1);
    if (!(await this.livingProcesses()).has(matchMaker.processId)) throw new Error('This process is not subscribed.');
  }

  private async livingProcesses(): Promise<Set<string>> {
    const channels = (await this.redis.pubsub('CHANNELS', `${CHANNEL_OF}*`)) as string[];
    return new Set(channels.map((channel) => channel.slice(CHANNEL_OF.length)));
  }
}

export function overRedis(redis: Redis): ServerOptions & { driver: RoomList } {
  const [presence, driver] = [new RedisPresence(patient(redis)), new RoomList(redis)];
  // Their connections are fields of theirs, with no option for errors. Ours tells of an outage.
  for (const field of [presence, driver].flatMap<Partial<EventEmitter>>(Object.values))
    field.on?.('error', () => undefined);
  return { presence, driver };
}
