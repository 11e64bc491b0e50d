import type { MatchReplay } from '../formats/match-replay';
import { clockTime, problem } from '../formats/problems';
import type { AnyReplay, PegReplay } from '../formats/replay';
import { playMatchReplay } from '../game/match/play-match';
import { gameAtStart, Playback } from '../game/replay/playback';
import type { Simulation } from '../game/simulation';
import { loadPhysics } from '../physics/rapier';
import { hideProgress, showProgress } from './progress';
import { readReplay } from './read-file';

const MINUTE_MS = 60_000;
const ENDINGS = { won: 'won at', lost: 'lost at', playing: 'stopped at' };

async function pegGameOf(replay: PegReplay): Promise<Simulation> {
  const [{ pegGameAtStart }] = await Promise.all([import('../game/pegs/peg-game'), loadPhysics()]);
  return pegGameAtStart(replay);
}

function verifyMatch(replay: MatchReplay, json?: boolean): void {
  const score = playMatchReplay(replay).score();
  console.log(
    json ? JSON.stringify(score, null, 2) : `A match that stands ${score.wins.join('–')}.\nEvery hash matches.`,
  );
}

/** Plays a replay from a file or a link, and prints its result. It throws if the game is not as recorded. */
export async function verify(source: string, { json }: { json?: boolean }): Promise<void> {
  const replay = await readReplay(source);
  if ('rounds' in replay) verifyMatch(replay, json);
  else await verifyGame(replay, json);
}

async function verifyGame(replay: AnyReplay, json?: boolean): Promise<void> {
  const game = 'level' in replay ? await pegGameOf(replay) : gameAtStart(replay);
  const playback = new Playback(replay, game);
  const minutes = Math.floor(replay.result.timeMs / MINUTE_MS) + 1;
  for (let minute = 1; minute <= minutes && playback.mismatchAtMs === null; minute++) {
    showProgress(minute - 1, minutes, 'minutes');
    playback.playTo(minute * MINUTE_MS);
  }
  hideProgress();
  if (playback.mismatchAtMs !== null) throw problem('mismatch', playback.mismatchAtMs);

  const result = { mode: replay.mode, ...game.standing() };
  const { status, timeMs, score, lines, level } = result;
  // The name comes from the file, and must not steer the terminal.
  const mode = replay.mode.replace(/\p{Cc}/gu, '?');
  const line = `${mode}: ${ENDINGS[status]} ${clockTime(timeMs)}, score ${score}${'level' in replay ? '' : `, lines ${lines}, level ${level}`}`;
  console.log(json ? JSON.stringify(result, null, 2) : `${line}\nEvery hash matches.`);
}
