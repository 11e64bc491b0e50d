import { clockTime, problem } from '../formats/reading/problems';
import type { MatchReplay } from '../formats/replay/match-replay';
import type { AnyReplay, PegReplay } from '../formats/replay/replay';
import { loadPhysics } from '../physics/rapier';
import { playMatchReplay } from '../runtime/match/play-match';
import { departureFromMode } from '../runtime/replay/departure';
import { gameAtStart, Playback } from '../runtime/replay/playback';
import type { Simulation } from '../runtime/simulation';
import { hideProgress, showProgress } from './progress';
import { readReplay } from './read-file';

const MINUTE_MS = 60_000;
const ENDINGS = { won: 'won at', lost: 'lost at', playing: 'stopped at' };

/** What is said of a replay that holds: as JSON, and in words. */
type Finding = [data: object, text: string];

/** A name that comes from a file must not steer the terminal. */
const harmless = (text: string): string => text.replace(/\p{Cc}/gu, '?');

async function pegGameOf(replay: PegReplay): Promise<Simulation> {
  const [{ pegGameAtStart }] = await Promise.all([import('../runtime/pegs/peg-game'), loadPhysics()]);
  return pegGameAtStart(replay);
}

function verifyMatch(replay: MatchReplay): Finding {
  const score = playMatchReplay(replay).score();
  return [score, `A match that stands ${score.wins.join('–')}.\nEvery hash matches.`];
}

async function verifyGame(replay: AnyReplay): Promise<Finding> {
  const game = 'level' in replay ? await pegGameOf(replay) : gameAtStart(replay);
  const playback = new Playback(replay, game);
  const minutes = Math.floor(replay.result.timeMs / MINUTE_MS) + 1;
  for (let minute = 1; minute <= minutes && playback.mismatchAtMs === null; minute++) {
    showProgress(minute - 1, minutes, 'minutes');
    playback.playTo(minute * MINUTE_MS);
  }
  hideProgress();
  if (playback.mismatchAtMs !== null) throw problem('mismatch', playback.mismatchAtMs);

  const otherRules = 'level' in replay ? undefined : (departureFromMode(replay) ?? undefined);
  const result = { mode: replay.mode, ...game.standing(), otherRules };
  const { status, timeMs, score, lines, level } = result;
  const figures = `score ${score}${'level' in replay ? '' : `, lines ${lines}, level ${level}`}`;
  const verdict = otherRules ? `The rules were not the mode's own: ${otherRules}.` : "The rules were the mode's own.";
  const text = [
    `${harmless(replay.mode)}: ${ENDINGS[status]} ${clockTime(timeMs)}, ${figures}`,
    'Every hash matches.',
    ...('level' in replay ? [] : [verdict]),
  ];
  return [result, text.join('\n')];
}

async function findingOf(source: string): Promise<Finding> {
  const replay = await readReplay(source);
  return 'rounds' in replay ? verifyMatch(replay) : verifyGame(replay);
}

/** Plays replays from files or links, and prints their results. It throws if any is not as recorded. */
export async function verify(sources: readonly string[], { json }: { json?: boolean }): Promise<void> {
  if (sources.length === 1) {
    const [data, text] = await findingOf(sources[0]);
    console.log(json ? JSON.stringify(data, null, 2) : text);
    return;
  }
  const results: object[] = [];
  for (const file of sources) {
    const [data, text] = await findingOf(file).catch((cause: unknown): Finding => {
      const error = (cause as Error).message.replace(`${file}: `, '');
      return [{ error }, error];
    });
    results.push({ file, ...data });
    if (!json) console.log(`${harmless(file.slice(0, 200))}\n${text.replace(/^/gm, '  ')}`);
  }
  if (json) console.log(JSON.stringify(results, null, 2));
  const failures = results.filter((result) => 'error' in result).length;
  if (failures > 0) throw new Error(`${failures} of ${sources.length} replays could not be verified.`);
}
