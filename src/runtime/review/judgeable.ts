import { suitsBot } from '../../components/resources';
import type { Script } from '../../engine/script';
import { problem } from '../../formats/reading/problems';
import type { AnyReplay, RecordedSystem, Replay } from '../../formats/replay/replay';
import { WIDEST_SEARCHED } from '../../geometry/grid';
import { LEVEL_PREFIX } from '../../rulesets/mode-prefixes';
import { groupOf } from '../../rulesets/known';
import { SYSTEMS } from '../../rulesets/system-catalogue';

/** The goals of levels, whose answers lie in pieces and targets that the bot does not weigh. */
const PUZZLES = ['supply', 'dodge-goal', 'score-goal'];

/** Those without which it is another game. Each may have a stand-in. */
const ESSENTIAL = ['line-clear'];

function isBeyondTheBot({ name, rule, phase }: RecordedSystem, list: readonly RecordedSystem[]): boolean {
  if (phase === 'frame') return false;
  const system = SYSTEMS.get(name);
  if (rule !== undefined || !system || PUZZLES.includes(name)) return true;
  if (name === 'target-goal') return !list.some((other) => other.name === 'garbage');
  return ['mods', 'colors'].includes(groupOf(system)) && name !== 'autoplay';
}

/** Throws, and names the system, if the bot would have to guess what is good under a replay's rules. */
export function checkJudgeable(replay: AnyReplay): Replay {
  if ('level' in replay || replay.mode.startsWith(LEVEL_PREFIX)) throw problem('noReviewOfLevels');
  const [script] = [replay, ...replay.stretches].flatMap(({ scripts = [] }) => scripts) as (Script | undefined)[];
  if (script) throw problem('cannotJudge', script.name);
  if (!suitsBot(replay.well)) throw problem('wellBeyondTheBot', WIDEST_SEARCHED);
  for (const list of [replay.systems, ...replay.stretches.flatMap(({ systems }) => (systems ? [systems] : []))]) {
    const jobs = list.flatMap(({ name }) => [name, SYSTEMS.get(name)?.standsInFor]);
    const odd =
      list.find((entry) => isBeyondTheBot(entry, list))?.name ?? ESSENTIAL.find((name) => !jobs.includes(name));
    if (odd !== undefined) throw problem('cannotJudge', odd);
  }
  return replay;
}
