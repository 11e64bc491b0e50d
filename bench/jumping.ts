// The built package beside an earlier release, in which every tick was played.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { plan } from '../tests/support/bot';
import { median, report, timed } from './measure';
import { buildRelease, RELEASE } from './release.js';

const builds = [resolve('dist'), buildRelease()];
const libraries = await Promise.all(builds.map((folder) => import(pathToFileURL(`${folder}/lib/index.js`).href)));

/** In turns, so that a busy moment slows both. */
function compare(figure: string, rounds: number, work: (side: number) => unknown) {
  const times = Array.from({ length: rounds }, () => [0, 1].map((side) => timed(() => work(side))));
  report(figure, median(times.map(([ours]) => ours)), 'ms');
  report(`  in release ${RELEASE}`, median(times.map(([, theirs]) => theirs)), 'ms');
  report('  times as fast', median(times.map(([ours, theirs]) => theirs / ours)), '×');
}

// The level is held, so that the autoplayer lasts the whole time.
const recorded = libraries[1].createGame({ mode: 'marathon', seed: 1, rules: { levelBy: 'nothing' } });
for (let piece = 0; piece < 1200; piece++) {
  const keys = [...plan(recorded.view()), 'hard-drop'];
  for (const key of keys) {
    recorded.press(key);
    recorded.advance(25);
    recorded.release(key);
    recorded.advance(25);
  }
  recorded.advance(Math.max((piece + 1) * 500 - recorded.view().timeMs, 0));
}
const replay = recorded.replay();
if (replay.result.timeMs < 600_000) throw new Error('The recorded game ended early.');
compare('ten minutes of Marathon at two pieces a second', 21, (side) => libraries[side].playReplay(replay));

const printed = new Set<string>();
compare('simulate landslide --games 100', 1, (side) => {
  const command = [`${builds[side]}/cli/cellfall.js`, 'simulate', 'landslide', '--games', '100', '--json'];
  printed.add(execFileSync(process.execPath, command, { encoding: 'utf8' }));
});
if (printed.size > 1) throw new Error('The two played different games.');
