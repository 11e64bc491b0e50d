import { createLiveGame } from '../src/game/game';
import { gameAtStart, Playback } from '../src/game/playback';
import { Timeline } from '../src/game/timeline';
import { playLikeAPerson } from '../tests/support/person';
import { median, report, timed } from './measure';

const TEN_MINUTES_MS = 600_000;

// The level is held, so that a person's pace lasts the whole time.
const game = createLiveGame({ mode: 'marathon', seed: 1, rules: { levelBy: 'nothing' } });
const replay = playLikeAPerson(game, TEN_MINUTES_MS).replay();
if (replay.result.timeMs < TEN_MINUTES_MS) throw new Error('The game to seek in ended early.');

const timeline = new Timeline(gameAtStart(replay));
report(
  'opening a 10-minute replay',
  timed(() => new Playback(replay, timeline.game).playTo(Infinity)),
  'ms',
);
const seeks = Array.from({ length: 300 }, (_, index) =>
  timed(() => timeline.seek(replay, (index * 137_111) % TEN_MINUTES_MS)),
);
report('a seek in it, median of 300', median(seeks), 'ms');
report('a seek in it, slowest of 300', Math.max(...seeks), 'ms');
