#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import open from 'open';
import { refusal } from '../engine/params';
import { serveSite } from './serve-site';

const DEFAULT_PORT = 4817;

const HELP = `Usage: cellfall [options]

Serves the game on this computer and opens it in your browser.

Options:
  --port <number>  The port on 127.0.0.1 (default ${DEFAULT_PORT}; 0 picks a free one).
                   The browser keeps scores by address, so each port has its own.
  --no-open        Don't open the browser.
  -h, --help       Show this help.
  -v, --version    Show the version.`;

interface Flags {
  port?: string;
  'no-open'?: boolean;
  help?: boolean;
  version?: boolean;
}

function readFlags(): Flags {
  try {
    return parseArgs({
      options: {
        port: { type: 'string' },
        'no-open': { type: 'boolean' },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
      },
    }).values;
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

async function main(): Promise<void> {
  const flags = readFlags();
  if (flags.help || flags.version) {
    console.log(flags.help ? HELP : readVersion());
    return;
  }
  const address = await serveSite(fileURLToPath(new URL('../site', import.meta.url)), readPort(flags.port));
  console.log(`Cellfall is at ${address} (Ctrl+C stops it).`);
  if (!flags['no-open']) await open(address).catch(() => console.log('Open that address in your browser.'));
}

main().catch((error: unknown) => {
  console.error(`cellfall: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
