import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { DATABASE_FILE, openDatabase, type DatabaseOptions } from '../server/boards/database';
import { removeEntries } from '../server/boards/entries';
import { modeOfBoard } from '../server/boards/shared-boards';
import { isWildcard, startHost, withPort, type HostOptions } from '../server/host';
import { logFault } from '../server/log';
import { LOOPBACK } from '../server/listen';

function databaseOptions(dataFolder: string): DatabaseOptions {
  const databaseUrl = process.env.DATABASE_URL || undefined;
  if (databaseUrl && !/^postgres(ql)?:/.test(databaseUrl)) throw new Error('DATABASE_URL must begin with postgres://.');
  return { dataFolder, databaseUrl };
}

/** The addresses to give to friends. */
function addressesOf(host: string): string[] {
  const own = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return isWildcard(host) ? own.filter(({ family }) => family === 'IPv4').map(({ address }) => address) : [host];
}

/** Runs the server until a signal stops it. */
export async function host(options: Omit<HostOptions, 'databaseUrl' | 'redisUrl'>): Promise<void> {
  // What goes wrong in one room must not end the others.
  process.on('uncaughtException', (error) => logFault('uncaught', error));
  const redisUrl = process.env.REDIS_URL || undefined;
  const { port, stop } = await startHost({ ...options, ...databaseOptions(options.dataFolder), redisUrl });
  const stopping = new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, resolve);
  });
  const addresses = addressesOf(options.host).map((address) => `http://${withPort(address, port)}/`);
  const advice = options.host === LOOPBACK ? '\nOnly this computer can reach it. For others, add --host 0.0.0.0.' : '';
  console.log(`Cellfall is hosted at ${addresses.join(' and ')} (Ctrl+C stops it).${advice}`);
  await stopping;
  await stop();
  console.log('Stopped.');
}

export async function remove(board: string, name: string, dataFolder: string): Promise<void> {
  modeOfBoard(board);
  const options = databaseOptions(dataFolder);
  if (!options.databaseUrl && !existsSync(join(dataFolder, DATABASE_FILE)))
    throw new Error(`There is no database in ${dataFolder}. Name the server's folder with --data.`);
  const db = await openDatabase(options);
  const count = await removeEntries(db, board, name).finally(() => db.destroy());
  if (count === 0) throw new Error(`${board} has no entry of that name.`);
  console.log(`Removed ${count} ${count === 1 ? 'entry' : 'entries'} from ${board}.`);
}
