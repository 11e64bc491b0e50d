#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { refusal } from '../engine/params';
import { duel } from './duel';
import { DEFAULT_PORT, HELP, HOST_DEFAULTS } from './help';
import { review } from './review';
import { simulate } from './simulate';
import { verify } from './verify';

const [TEXT, SWITCH] = [{ type: 'string' }, { type: 'boolean' }] as const;
const COMMON = { help: { ...SWITCH, short: 'h' }, version: { ...SWITCH, short: 'v' } } as const;
const SERVE = { ...COMMON, port: TEXT, 'no-open': SWITCH } as const;
const HOST = { ...COMMON, port: TEXT, host: TEXT, data: TEXT, 'peer-address': TEXT, 'trust-proxy': SWITCH } as const;
const DATA = { ...COMMON, data: { ...TEXT, default: HOST_DEFAULTS.data } } as const;
const RESULT = { ...COMMON, json: SWITCH } as const;
const GAMES = { ...RESULT, games: TEXT, seed: TEXT, pace: TEXT } as const;

function readArguments<const Config extends ParseArgsConfig>(config: Config): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (cause) {
    throw new Error(`${(cause as Error).message}\nRun "cellfall --help" for the options.`, { cause });
  }
}

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw refusal('--port', 'a whole number from 0 to 65535', text);
  return Number(text);
}

function readVersion(): string {
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

/** Returns whether the flags asked for that, and nothing else is to be done. */
function printHelpOrVersion({ help, version }: { help?: boolean; version?: boolean }): boolean {
  if (help || version) console.log(help ? HELP : readVersion());
  return Boolean(help ?? version);
}

/** Reads a command's flags and its `count` other arguments, and runs it. `usage` says what those are. */
function command<const Options extends typeof COMMON>(
  options: Options,
  [count, usage]: [number | number[] | 'many', string],
  run: (positionals: string[], flags: ReturnType<typeof parseArgs<{ options: Options }>>['values']) => unknown,
): () => unknown {
  return () => {
    const { values, positionals } = readArguments({ args: process.argv.slice(3), options, allowPositionals: true });
    if (printHelpOrVersion(values)) return undefined;
    if (count === 'many' ? positionals.length === 0 : ![count].flat().includes(positionals.length))
      throw new Error(`${process.argv[2]} takes ${usage}.`);
    return run(positionals, values);
  };
}

const COMMANDS = new Map(
  Object.entries({
    simulate: command(
      { ...GAMES, cap: TEXT, bot: TEXT },
      [1, 'one mode or ruleset file, as in "cellfall simulate marathon"'],
      ([what], flags) => simulate(what, flags),
    ),
    verify: command(RESULT, ['many', 'one or more replays, as in "cellfall verify sprint.cellfall.json"'], verify),
    host: command(HOST, [0, 'only options'], async (_, given) => {
      const flags = { ...HOST_DEFAULTS, ...given };
      const [port, peerAddress, trustsProxy] = [readPort(flags.port), flags['peer-address'], flags['trust-proxy']];
      const { host } = await import('./host');
      await host({
        port,
        host: flags.host,
        dataFolder: flags.data,
        peerAddress,
        trustsProxy: trustsProxy ?? false,
      }).catch(fail);
      // Its threads and connections would keep the process.
      process.exit();
    }),
    remove: command(
      DATA,
      [[1, 2], 'a board and a name, as in "cellfall remove sprint Ada", or the id of an item of the gallery'],
      async (given, { data }) => {
        const upkeep = await import('./upkeep');
        await (given.length > 1 ? upkeep.remove(given[0], given[1], data) : upkeep.removeFromGallery(given[0], data));
      },
    ),
    reports: command(DATA, [0, 'only --data'], async (_, { data }) => (await import('./upkeep')).reports(data)),
    dismiss: command(DATA, [1, 'the id of an item of the gallery'], async ([item], { data }) =>
      (await import('./upkeep')).dismiss(item, data),
    ),
    ban: command(DATA, [1, 'one name. Put one with spaces in quotes'], async ([name], { data }) =>
      (await import('./upkeep')).ban(name, data),
    ),
    free: command(DATA, [1, 'one name. Put one with spaces in quotes'], async ([name], { data }) =>
      (await import('./upkeep')).free(name, data),
    ),
    move: command(DATA, [0, 'only --data'], async (_, { data }) => (await import('./upkeep')).move(data)),
    review: command(
      { ...RESULT, player: TEXT, round: TEXT },
      [1, 'one replay, as in "cellfall review sprint.cellfall.json"'],
      ([source], flags) => review(source, flags),
    ),
    solve: command(
      { ...RESULT, queue: TEXT, lines: TEXT, rotation: TEXT, 'no-hold': SWITCH, 'half-turns': SWITCH },
      ['many', 'a board, as in: cellfall solve XXXX....XX/XXXX....XX --queue "*p3"'],
      async (rows, flags) => (await import('./solve')).solve(rows.join('\n'), flags),
    ),
    duel: command(
      { ...GAMES, table: TEXT, think: TEXT, timeout: TEXT, replays: TEXT },
      [2, 'two sides, as in "cellfall duel 10 7". Put a command in quotes'],
      duel,
    ),
    bot: command(COMMON, [0, 'no arguments'], async () => (await import('./bot')).speakProtocol(readVersion())),
  }),
);

async function main(): Promise<void> {
  const named = COMMANDS.get(process.argv[2]);
  if (named) await named();
  else await serve();
}

async function serve(): Promise<void> {
  const flags = readArguments({ options: SERVE }).values;
  if (printHelpOrVersion(flags)) return;
  await (await import('./serve')).serve(readPort(flags.port ?? String(DEFAULT_PORT)), !flags['no-open']);
}

function fail(error: unknown): void {
  console.error(`cellfall: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}

main().catch(fail);
