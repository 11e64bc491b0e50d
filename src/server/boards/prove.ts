import { leaderboardKeyOf } from '../../formats/level/level';
import { refuse } from '../../formats/online/refusals';
import { problem } from '../../formats/reading/problems';
import type { AnyReplay, Standing } from '../../formats/replay/replay';
import { loadPhysics } from '../../physics/rapier';
import { carriedBy } from '../../rulesets/resolved-ruleset';
import { sandbox } from '../../rulesets/scripts/fetch-sandbox';
import { optionsOfLevel } from '../../runtime/blocks/level-options';
import { findMode } from '../../runtime/blocks/options';
import { isLevel, type ItemFile } from '../../runtime/gallery/exhibit';
import { figureOf } from '../../runtime/leaderboards/figure';
import type { Ranking } from '../../runtime/leaderboards/ranking';
import { modeOf } from '../../runtime/lists/ruleset-mode';
import { createLivePegGame } from '../../runtime/pegs/peg-game';
import { departureFrom, departureFromMode } from '../../runtime/replay/departure';
import { gameAtStart, Playback } from '../../runtime/replay/playback';
import type { Simulation } from '../../runtime/simulation';
import { MAX_POST_WORK, SCRIPT_STEPS_A_STEP } from '../limits';

/** What a game must be of: a built-in mode by its name, or an item. */
interface Claim {
  readonly rules: string | ItemFile;
  readonly seed: number;
  readonly ageMs: number;
}

/** The result of the server's own run. A lower `standing` is better. */
export interface ProvenResult extends Pick<Standing, 'score' | 'timeMs' | 'lines'> {
  readonly standing: number;
  readonly replayJson: string;
  /** The same for two copies of one game, whatever their looks and labels. */
  readonly keys: string;
}

function expectNo(departure: string | null | false): void {
  if (departure) throw refuse('otherRules', departure);
}

/** The game that a replay begins with, if that is one of the claim's. */
async function gameOf(replay: AnyReplay, { rules, seed }: Claim): Promise<[Simulation, Ranking]> {
  if (replay.seed !== seed) throw refuse('otherGame');
  if (typeof rules !== 'string' && isLevel(rules) && rules.game === 'pegs') {
    if (!('level' in replay)) throw refuse('otherGame');
    expectNo(leaderboardKeyOf(replay.level) !== leaderboardKeyOf(rules) && 'its level differs');
    expectNo(replay.stretches.some(({ systems }) => systems) && 'its systems were changed in mid-game');
    await loadPhysics();
    // With the item's own list of systems, so the hashes tell if the replay's was another.
    return [createLivePegGame(rules, seed), { rankedBy: 'time' }];
  }
  if ('level' in replay || (typeof rules === 'string' && replay.mode !== rules)) throw refuse('otherGame');
  if (typeof rules === 'string') {
    expectNo(departureFromMode(replay));
    return [gameAtStart(replay), findMode(rules)];
  }
  const start = isLevel(rules) ? optionsOfLevel(rules, seed) : { mode: modeOf(rules) };
  expectNo(departureFrom(replay, start));
  // The names in a replay are only labels, and those who watch it should see the item's.
  const named = { ...replay, mode: start.mode.name, ...carriedBy({ ...start.mode.resolved, match: [] }) };
  return [gameAtStart(named), start.mode];
}

/** Returns whether the work since it was made is more than a post may take. */
export function workMeterOf(game: Simulation): () => boolean {
  const scriptWork = (): number => (sandbox?.stepsTaken ?? 0) / SCRIPT_STEPS_A_STEP;
  const before = scriptWork();
  return () => game.work() + scriptWork() - before > MAX_POST_WORK;
}

/** Plays a replay through, and throws a refusal unless it has a result to rank. */
export async function prove(replay: AnyReplay, claim: Claim): Promise<ProvenResult> {
  const [game, ranking] = await gameOf(replay, claim);
  try {
    if (replay.result.timeMs > claim.ageMs) throw refuse('tooSoon');
    const playback = new Playback(replay, game);
    if (!playback.playTo(Infinity, workMeterOf(game))) throw refuse('tooSlow', String(MAX_POST_WORK));
    if (playback.mismatchAtMs !== null) throw problem('mismatch', playback.mismatchAtMs);

    const [{ status, timeMs, lines }, score] = [game.standing(), figureOf(game.world, ranking)];
    const isRace = ranking.rankedBy === 'time';
    if (ranking.rankedBy === 'nothing' || (isRace ? status !== 'won' : score <= 0)) throw refuse('noResult');
    const own = game.replay();
    const keys = `${claim.seed} ${own.stretches.map(({ inputs }) => inputs).join('')}`;
    return { score, timeMs, lines, standing: isRace ? timeMs : -score, replayJson: JSON.stringify(own), keys };
  } finally {
    game.dispose();
  }
}
