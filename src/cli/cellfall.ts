#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import open from 'open';
import { refusal } from '../engine/params';
import { serveSite } from './serve-site';
import { simulate, SIMULATE_NUMBERS } from './simulate';
import { verify } from './verify';

const DEFAULT_PORT = 4817;

const { games, seed, pace, cap } = SIMULATE_NUMBERS;

const HELP = `Usage: cellfall [--port <number>] [--no-open]
       cellfall simulate <mode or ruleset file> [options]
       cellfall verify <replay file or link> [--json]

Serves the game on this computer and opens it in your browser.
  --port <number>  The port on 127.0.0.1 (default ${DEFAULT_PORT}; 0 picks a free one).
                   The browser keeps scores by address, so each port has its own.
  --no-open        Don't open the browser.

simulate has the autoplayer play, and prints survival time, score and lines.
A ruleset is compared with the mode that it was made from.
  --games <N>      How many games (default ${games.default}).
  --seed <S>       The first game's seed; the others follow it (default ${seed.default}).
  --pace <number>  Pieces a second (default ${pace.default}).
  --cap <seconds>  The game time at which a game is stopped (default ${cap.default}).
  --json           Print JSON.

verify plays a replay and prints its result. If a hash differs, it names the time and exits with 1.

  -h, --help       Show this help.
  -v, --version    Show the version.`;

const [TEXT, SWITCH] = [{ type: 'string' }, { type: 'boolean' }] as const;
const COMMON = { help: { ...SWITCH, short: 'h' }, version: { ...SWITCH, short: 'v' } } as const;
const SERVE = { ...COMMON, port: TEXT, 'no-open': SWITCH } as const;
const SIMULATE = { ...COMMON, games: TEXT, seed: TEXT, pace: TEXT, cap: TEXT, json: SWITCH } as const;
const VERIFY = { ...COMMON, json: SWITCH } as const;

function readArguments<const Config extends ParseArgsConfig>(config: Config): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (cause) {
    throw new Error(`${(cause as Error).message}\nRun "cellfall --help" for the options.`, { cause });
  }
}

function readPort(text = String(DEFAULT_PORT)): number {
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

async function main(): Promise<void> {
  if (process.argv[2] === 'simulate') {
    const { values, positionals } = readArguments({
      args: process.argv.slice(3),
      options: SIMULATE,
      allowPositionals: true,
    });
    if (printHelpOrVersion(values)) return;
    if (positionals.length !== 1)
      throw new Error('simulate takes one mode or ruleset file, as in "cellfall simulate marathon".');
    simulate(positionals[0], values);
    return;
  }
  if (process.argv[2] === 'verify') {
    const { values, positionals } = readArguments({
      args: process.argv.slice(3),
      options: VERIFY,
      allowPositionals: true,
    });
    if (printHelpOrVersion(values)) return;
    if (positionals.length !== 1)
      throw new Error('verify takes one replay, as in "cellfall verify sprint.cellfall.json".');
    await verify(positionals[0], values);
    return;
  }
  const flags = readArguments({ options: SERVE }).values;
  if (printHelpOrVersion(flags)) return;
  const address = await serveSite(fileURLToPath(new URL('../site', import.meta.url)), readPort(flags.port));
  console.log(`Cellfall is at ${address} (Ctrl+C stops it).`);
  if (!flags['no-open']) await open(address).catch(() => console.log('Open that address in your browser.'));
}

main().catch((error: unknown) => {
  console.error(`cellfall: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
