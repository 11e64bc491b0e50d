// Plays posted replays, away from the thread that relays.
import { isSignedBy, ownerOf } from '../../formats/online/name-proof';
import { refusalOf, refuse } from '../../formats/online/refusals';
import type { ScoreRequest } from '../../formats/online/requests';
import { problem } from '../../formats/reading/problems';
import type { Standing } from '../../formats/replay/replay';
import { checkReplay } from '../../formats/replay/replay-file';
import { findMode } from '../../runtime/blocks/options';
import { figureOf } from '../../runtime/leaderboards/figure';
import { departureFromMode } from '../../runtime/replay/departure';
import { gameAtStart, Playback } from '../../runtime/replay/playback';
import { MAX_POST_WORK } from '../limits';

export interface CheckTask {
  readonly post: ScoreRequest;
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
  /** Those whom the post has shown itself to come from. */
  readonly owners: readonly string[];
}

function prove({ post, mode, seed, ageMs }: CheckTask): ProvenGame {
  if (!isSignedBy(post, post.proofs)) throw refuse('badProof');
  const owners = [...post.secrets.map(ownerOf), ...post.proofs.map(({ owner }) => owner)];
  const replay = checkReplay(post.replay);
  if ('level' in replay || replay.mode !== mode || replay.seed !== seed) throw refuse('otherGame');
  const departure = departureFromMode(replay);
  if (departure) throw refuse('otherRules', departure);
  if (replay.result.timeMs > ageMs) throw refuse('tooSoon');

  const game = gameAtStart(replay);
  const playback = new Playback(replay, game);
  if (!playback.playTo(Infinity, () => game.work() > MAX_POST_WORK)) throw refuse('tooSlow', String(MAX_POST_WORK));
  if (playback.mismatchAtMs !== null) throw problem('mismatch', playback.mismatchAtMs);

  const [{ status, timeMs, lines }, score] = [game.standing(), figureOf(game.world, findMode(mode))];
  const isRace = findMode(mode).rankedBy === 'time';
  if (isRace ? status !== 'won' : score <= 0) throw refuse('noResult');
  const own = game.replay();
  const keys = `${seed} ${own.stretches.map(({ inputs }) => inputs).join('')}`;
  return { score, timeMs, lines, standing: isRace ? timeMs : -score, replayJson: JSON.stringify(own), keys, owners };
}

export default function checkGame(task: CheckTask): ProvenGame {
  try {
    return prove(task);
  } catch (error) {
    throw refusalOf(error) ? error : refuse('badReplay', (error as Error).message);
  }
}
