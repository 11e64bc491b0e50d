import { readStats } from '../../engine/presentation/readings';
import type { Level } from '../../formats/level/level-file';
import type { Exhibit, PublishRequest } from '../../formats/online/gallery';
import { refusalOf, refuse } from '../../formats/online/refusals';
import { checkReplay } from '../../formats/replay/replay-file';
import type { RulesetFile } from '../../formats/ruleset/ruleset-file';
import { MAX_ITEM_BYTES } from '../../geometry/tables/online-limits';
import { loadPhysics } from '../../physics/rapier';
import { withScripts } from '../../rulesets/scripts/loaded';
import { obstaclesOf } from '../../runtime/blocks/levels';
import {
  checkItemFile,
  dropSomewhere,
  exhibitOf,
  isLevel,
  sampleGameOf,
  sharedItemData,
} from '../../runtime/gallery/exhibit';
import { modeOf } from '../../runtime/lists/ruleset-mode';
import { tryScripts } from '../../runtime/lists/script-edits';
import { pegObstaclesOf } from '../../runtime/pegs/peg-levels';
import { prove, workMeterOf } from '../boards/prove';

export interface CheckedItem {
  readonly exhibit: Exhibit;
  /** The file's JSON. */
  readonly data: string;
  /** For a level, that of its author's win. */
  readonly seed: number | null;
}

const TRIAL_MS = 30_000;

/** Plays half a minute, or to the end, as a page would. What a system or a script throws is the reason to refuse. */
function tryRuleset(file: RulesetFile): null {
  if (file.scripts) tryScripts(file);
  const game = sampleGameOf({ mode: modeOf(file), seed: 1 });
  const isTooHeavy = workMeterOf(game);
  if (game.isOver()) throw new Error('Its game is over before it begins.');
  for (let drop = 0; !game.isOver() && game.world.clock.timeMs < TRIAL_MS; drop++) {
    dropSomewhere(game, drop);
    game.advance(1000);
    game.draw();
    readStats(game, () => true);
    if (isTooHeavy()) throw new Error('It takes too much work to play.');
  }
  return null;
}

/** Returns the seed that it was won with. Only a level that draws from a pattern may have any. */
async function tryLevel(level: Level, given: unknown): Promise<number> {
  if (level.game === 'pegs') await loadPhysics();
  const obstacles = level.game === 'pegs' ? pegObstaclesOf(level).map(({ kind }) => kind) : obstaclesOf(level);
  if (obstacles.length > 0) throw new Error(`It can't be played: ${obstacles.join(', ').replaceAll('-', ' ')}.`);
  if (given === undefined) throw refuse('needsWin');
  try {
    const replay = checkReplay(given);
    const seed = level.game === 'pegs' ? 1 : level.supply.pattern ? replay.seed : level.supply.seed;
    if (replay.result.status !== 'won') throw refuse('needsWin');
    if (replay.seed !== seed) throw new Error(`Its seed is not the level's, ${seed}.`);
    await prove(replay, { rules: level, seed, ageMs: Infinity });
    return seed;
  } catch (error) {
    throw refusalOf(error) ? error : refuse('badReplay', (error as Error).message);
  }
}

function checkSize(data: string): string {
  if (Buffer.byteLength(data) > MAX_ITEM_BYTES) throw refuse('tooLarge', `${MAX_ITEM_BYTES / 1000} kB`);
  return data;
}

export async function checkItem(request: Pick<PublishRequest, 'file' | 'replay'>): Promise<CheckedItem> {
  try {
    checkSize(JSON.stringify(request.file));
    const data = checkSize(JSON.stringify(sharedItemData(await withScripts(() => checkItemFile(request.file)))));
    const file = checkItemFile(JSON.parse(data));
    if (file.name === '') throw new Error('It has no name.');
    const seed = isLevel(file) ? await tryLevel(file, request.replay) : tryRuleset(file);
    return { exhibit: exhibitOf(file), data, seed };
  } catch (error) {
    throw refusalOf(error) ? error : refuse('badItem', (error as Error).message);
  }
}
