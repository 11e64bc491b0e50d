import { playReplay } from '../src/runtime';
import { createBlockGame } from '../src/runtime/blocks/block-game';
import { resolveOptions } from '../src/runtime/blocks/options';
import { gameAtStart, Playback } from '../src/runtime/replay/playback';
import { Timeline } from '../src/runtime/replay/timeline';
import { playLikeAPerson } from '../tests/support/person';
import { heapUsed, median, medianOf, report, timed } from './measure';

function record(minutes: number) {
  // The level is held, so that a person's pace lasts the whole time.
  for (let seed = 1; ; seed++) {
    const game = createBlockGame(resolveOptions({ mode: 'marathon', seed, rules: { levelBy: 'nothing' } }));
    const replay = playLikeAPerson(game, minutes * 60_000, seed).replay();
    if (replay.result.status === 'playing') return replay;
  }
}

const replays = { 10: record(10), 100: record(100) };

for (const [minutes, replay] of Object.entries(replays)) {
  const ms = medianOf(minutes === '10' ? 9 : 3, () => timed(() => playReplay(replay)));
  report(`verifying a ${minutes}-minute Marathon`, ms, 'ms');
  report('  against real time', replay.result.timeMs / ms, '×');
  const before = heapUsed();
  const games = [playReplay(replay), playReplay(replay), playReplay(replay)];
  // A replay reads the log, which joins its pieces of text as saving a game does.
  for (const game of games) JSON.stringify(game.replay());
  report('  heap that the game holds', (heapUsed() - before) / games.length / 1000, 'kB');
  report('  its input log, as JSON', JSON.stringify(games[0].replay().stretches).length / 1000, 'kB');
}

const replay = replays[10];
const timeline = new Timeline(gameAtStart(replay));
new Playback(replay, timeline.game).playTo(Infinity);
const seeks = Array.from({ length: 300 }, (_, index) =>
  timed(() => {
    const timeMs = (index * 137_111) % 600_000;
    timeline.rewind(replay, timeMs).playTo(timeMs);
  }),
);
report('a seek in 10 minutes, median of 300', median(seeks), 'ms');
report('  the slowest', Math.max(...seeks), 'ms');
