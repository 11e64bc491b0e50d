import { findWay } from '../../bot/solver/way';
import { wellOf, type BlockLevel } from '../../formats/level/block-level';
import type { Deal } from '../../formats/saves/drill-record';
import { readPattern } from '../../pieces/pattern';
import { withTuning, type ResolvedRuleset } from '../../rulesets/resolved-ruleset';
import type { BlockGame } from '../blocks/block-game';
import { createGame } from '../blocks/create-game';
import { puzzleOf } from './puzzle';

const MOST_SEEDS = 2000;
/** Each of these has taken about a second. */
const MOST_UNKNOWN = 6;

/** The first from a seed on whose queue can reach the goal. Null if none is found. */
export function dealSolvable(level: BlockLevel, firstSeed: number): Deal | null {
  const tried = new Set<string>();
  const { queue: fixed, pattern, count } = level.supply;
  const drawn = pattern ? readPattern(pattern, wellOf(level).pieces) : null;
  const queues = fixed ? 1 : drawn ? drawn.count ** Math.ceil(count / drawn.length) : Infinity;
  for (
    let seed = firstSeed, unknown = 0;
    seed < firstSeed + MOST_SEEDS && tried.size < queues && unknown < MOST_UNKNOWN;
    seed++
  ) {
    const game = createGame({ level, seed, strict: false });
    const puzzle = puzzleOf(game as BlockGame, level.goal);
    game.dispose();
    const queue = String([puzzle?.piece.kind, puzzle?.next]);
    if (!puzzle || tried.has(queue)) continue;
    tried.add(queue);
    for (const [side, marks] of puzzle.marks.entries()) {
      const way = findWay({ ...puzzle, marks: [marks] });
      if (typeof way !== 'string') return { seed, showsMirror: side > 0 };
      if (way === 'unknown') unknown++;
    }
  }
  return null;
}

/** The rules of a level, with the side of its shape that a deal is for. */
export const rulesOfDeal = (rules: ResolvedRuleset, { showsMirror }: Deal): ResolvedRuleset =>
  showsMirror ? withTuning(rules, { showsMirror }) : rules;
