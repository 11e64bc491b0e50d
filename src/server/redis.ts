import { Redis } from 'ioredis';
import { logFault } from './log';

const [PATIENCE_MS, RETRY_MS] = [2000, 250];

/** Its commands fail at once while Redis is down, and it keeps trying to get back. An outage is one line of the log. */
export async function connectRedis(url: string): Promise<Redis> {
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    commandTimeout: PATIENCE_MS,
    retryStrategy: () => RETRY_MS,
  });
  let lastError: unknown = null;
  redis.on('error', (error) => (lastError = error));
  await redis.connect().catch((cause: unknown) => {
    throw new Error(`Redis does not answer at REDIS_URL: ${((lastError ?? cause) as Error).message}`, { cause });
  });
  const watch = (): void => {
    redis.once('close', () => {
      logFault('Redis', 'The connection is lost, and is being tried again.');
      redis.once('ready', watch);
    });
  };
  watch();
  return redis;
}
