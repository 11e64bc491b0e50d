import { closeSync, existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { DATABASE_FILE, type DatabaseOptions } from '../server/boards/database';
import { isWildcard, startHost, withPort, type HostOptions } from '../server/host';
import { LAST_ROUND_MS } from '../server/limits';
import { LOOPBACK } from '../server/listen';
import { logFault } from '../server/log';

export const hasFile = (dataFolder: string): boolean => existsSync(join(dataFolder, DATABASE_FILE));

export function databaseOptions(dataFolder: string): DatabaseOptions {
  const databaseUrl = process.env.DATABASE_URL || undefined;
  if (databaseUrl && !/^postgres(ql)?:/.test(databaseUrl)) throw new Error('DATABASE_URL must begin with postgres://.');
  return { dataFolder, databaseUrl };
}

/** The addresses to give to friends. */
function addressesOf(host: string): string[] {
  const own = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return isWildcard(host) ? own.filter(({ family }) => family === 'IPv4').map(({ address }) => address) : [host];
}

function describeStore({ dataFolder, databaseUrl }: DatabaseOptions): string {
  if (databaseUrl) return 'The shared boards are in the database at DATABASE_URL.';
  const news = hasFile(dataFolder) ? '' : ' It is new, and so empty. If you had boards, name their folder with --data.';
  return `The shared boards are in the folder ${resolve(dataFolder)}.${news}`;
}

/** npm passes on the signal that the terminal has sent too, so a second one this soon is the same. */
const ECHO_MS = 1000;

/** The listeners stay, since a signal that has none kills the process. */
function nextSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, resolve);
  });
}

/** Runs the server until a signal stops it. */
export async function host(options: Omit<HostOptions, 'databaseUrl' | 'redisUrl'>): Promise<void> {
  // Once the terminal is closed, logging that a line was not written would fail too, without end.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  // And Node would abort as it ends, on failing to reset that terminal.
  process.once('SIGHUP', () => process.once('exit', () => [0, 1, 2].forEach((stream) => closeSync(stream))));
  // What goes wrong in one room must not end the others.
  process.on('uncaughtException', (error) => logFault('uncaught', error));
  // V8 would let a heap grow to several times what is in use before it looks for garbage.
  setFlagsFromString('--heap-growing-percent=30');
  // Its four helper threads would take the cores from the two that matter.
  setFlagsFromString('--no-parallel-scavenge --concurrent-marking-max-worker-num=1');
  const redisUrl = process.env.REDIS_URL || undefined;
  const database = databaseOptions(options.dataFolder);
  const store = describeStore(database);
  const { port, stop } = await startHost({ ...options, ...database, redisUrl });
  const stopping = nextSignal();
  const addresses = addressesOf(options.host).map((address) => `http://${withPort(address, port)}/`);
  const advice = options.host === LOOPBACK ? '\nOnly this computer can reach it. For others, add --host 0.0.0.0.' : '';
  console.log(`Cellfall is hosted at ${addresses.join(' and ')} (Ctrl+C stops it).${advice}\n${store}`);
  await stopping;
  console.log(`Stopping. Rounds in play get ${LAST_ROUND_MS / 1000} s to end, unless you press Ctrl+C again.`);
  await stop(setTimeout(ECHO_MS).then(nextSignal));
  console.log('Stopped.');
}
