// Plays posted replays, away from the thread that relays.
import { refusalOf, refuse } from '../../formats/online/refusals';
import { problem } from '../../formats/reading/problems';
import type { Standing } from '../../formats/replay/replay';
import { checkReplay } from '../../formats/replay/replay-file';
import { findMode } from '../../runtime/blocks/options';
import { figureOf } from '../../runtime/leaderboards/figure';
import { departureFromMode } from '../../runtime/replay/departure';
import { gameAtStart, Playback } from '../../runtime/replay/playback';
import { CHECK_MS } from '../limits';

export interface CheckTask {
  readonly replay: unknown;
  /** What the ticket was dealt for, and how long ago. */
  readonly mode: string;
  readonly seed: number;
  readonly ageMs: number;
}

/** The result of the server's own run. A lower `standing` is better. */
export interface ProvenGame extends Pick<Standing, 'score' | 'timeMs' | 'lines'> {
  readonly standing: number;
  readonly replayJson: string;
  /** The same for two copies of one game, whatever their looks and labels. */
  readonly keys: string;
}

function prove({ replay: data, mode, seed, ageMs }: CheckTask): ProvenGame {
  const replay = checkReplay(data);
  if ('level' in replay || replay.mode !== mode || replay.seed !== seed) throw refuse('otherGame');
  const departure = departureFromMode(replay);
  if (departure) throw refuse('otherRules', departure);
  if (replay.result.timeMs > ageMs) throw refuse('tooSoon');

  const game = gameAtStart(replay);
  const [playback, deadlineMs] = [new Playback(replay, game), performance.now() + CHECK_MS];
  if (!playback.playTo(Infinity, () => performance.now() > deadlineMs)) throw refuse('tooSlow', `${CHECK_MS / 1000} s`);
  if (playback.mismatchAtMs !== null) throw problem('mismatch', playback.mismatchAtMs);

  const [{ status, timeMs, lines }, score] = [game.standing(), figureOf(game.world, findMode(mode))];
  const isRace = findMode(mode).rankedBy === 'time';
  if (isRace ? status !== 'won' : score <= 0) throw refuse('noResult');
  const own = game.replay();
  const keys = `${seed} ${own.stretches.map(({ inputs }) => inputs).join('')}`;
  return { score, timeMs, lines, standing: isRace ? timeMs : -score, replayJson: JSON.stringify(own), keys };
}

export default function checkGame(task: CheckTask): ProvenGame {
  try {
    return prove(task);
  } catch (error) {
    throw refusalOf(error) ? error : refuse('badReplay', (error as Error).message);
  }
}
