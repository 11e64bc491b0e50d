// The chance of a perfect clear with six pieces to place, beside solution-finder's `percent` on one thread.

import { execFileSync, execSync } from 'node:child_process';
import { writeFumen } from '../src/formats/fumen/fumen';
import { perfectClearRate } from '../src/runtime/solver';

const PATTERN = '*p7';
const BOARDS = [
  ['XXXX......', 'XXXX......', 'XXXX......', 'XXXX......'],
  ['XX........', 'XXX.......', 'XXXX.....X', 'XXXXX....X'],
  ['X.........', 'XX......XX', 'XXX.....XX', 'XXXX....XX'],
  ['..........', 'XXXX......', 'XXXXXX....', 'XXXXXX....'],
  ['.......XXX', '......XXXX', '.....XXXXX', '......XXXX'],
];
const peer = process.env.SOLUTION_FINDER;

const timed = <T>(work: () => T): [T, number] => {
  const startMs = performance.now();
  return [work(), performance.now() - startMs];
};

if (!peer) console.log('There is no peer: set SOLUTION_FINDER to the command that runs solution-finder.');
const totals = { own: 0, theirs: 0 };
for (const board of BOARDS) {
  const startMs = performance.now();
  const { solved, queues } = await perfectClearRate({ board, pattern: PATTERN, lines: 4 });
  const ownMs = performance.now() - startMs;
  const [, commandMs] = timed(() =>
    execFileSync(process.execPath, [
      'dist/cli/cellfall.js',
      'solve',
      board.join('/'),
      '--queue',
      PATTERN,
      '--lines',
      '4',
    ]),
  );
  console.log(
    `${board.join('/')}: ${solved} of ${queues} in ${ownMs.toFixed(0)} ms, or ${commandMs.toFixed(0)} as a command.`,
  );
  if (!peer) continue;
  const [output, wholeMs] = timed(() =>
    execSync(`${peer} percent -t '${writeFumen(board) ?? ''}' -p '${PATTERN}' -c 4 -th 1`, { encoding: 'utf8' }),
  );
  const [theirs, theirMs] = [/success = .*\((\d+)\//, /avg\.time = (\d+)/].map((figure) =>
    Number(figure.exec(output)?.[1]),
  );
  totals.own += ownMs;
  totals.theirs += theirMs;
  if (theirs !== solved) throw new Error(`solution-finder has ${theirs}.`);
  console.log(
    `  solution-finder agrees, in ${theirMs} ms by its own clock (${(theirMs / ownMs).toFixed(1)} times as long), or ${wholeMs.toFixed(0)} as a command.`,
  );
}

if (peer) console.log(`In all, solution-finder takes ${(totals.theirs / totals.own).toFixed(1)} times as long.`);
