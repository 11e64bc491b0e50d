import { existsSync } from 'node:fs';
import { MOST_LINES } from '../bot/solver/field-bits';
import { patternOfLevel, wellOf, type BlockLevel } from '../formats/level/block-level';
import { LEVEL } from '../formats/level/level';
import { readLevel } from '../formats/level/level-text';
import { decodeText } from '../formats/reading/file-bytes';
import { fullRateOf } from '../runtime/solver/solve';
import { readNumbers } from './numbers';
import { hideProgress, showProgress } from './progress';
import { readFile } from './read-file';

interface Flags {
  queue?: string;
  lines?: string;
  rotation?: string;
  json?: boolean;
  'no-hold'?: boolean;
  'half-turns'?: boolean;
}

const FAILURES_SHOWN = 20;

async function readBoard(source: string): Promise<BlockLevel> {
  const level = existsSync(source)
    ? await readFile(source, LEVEL, (bytes) => readLevel(decodeText(bytes)))
    : readLevel(/^[._a-z#/,]+$/i.test(source) ? source.replace(/[/,]/g, '\n') : source);
  if (level.game === 'pegs') throw new Error('This is a level of Pegs, which has no perfect clears.');
  return level;
}

/** Prints how many queues of a pattern make a perfect clear. */
export async function solve(source: string, flags: Flags): Promise<void> {
  const level = await readBoard(source);
  const pattern = flags.queue ?? patternOfLevel(level);
  if (!pattern) throw new Error('solve needs a queue, as in --queue "*p7".');
  const { lines } = readNumbers({ lines: { default: 4, min: 1, max: MOST_LINES } }, flags);
  const rate = await fullRateOf({
    board: level.board.length > 0 ? level.board : ['.'.repeat(wellOf(level).width)],
    pattern,
    lines: flags.lines === undefined ? undefined : lines,
    rotation: flags.rotation ?? wellOf(level).rotation,
    hold: !flags['no-hold'],
    halfTurns: flags['half-turns'] ?? false,
    onProgress: (share) => showProgress(Math.floor(share * 100), 100),
  }).finally(hideProgress);
  const { queues, solved, failures } = rate;
  if (flags.json) {
    console.log(JSON.stringify({ queues, solved, lines: rate.lines, failures }));
    return;
  }
  console.log(`${((100 * solved) / queues).toFixed(2)}%: ${solved} of ${queues} queues clear ${rate.lines} rows.`);
  const more = failures.length > FAILURES_SHOWN ? ' …' : '';
  if (failures.length > 0) console.log(`These fail: ${failures.slice(0, FAILURES_SHOWN).join(' ')}${more}`);
}
