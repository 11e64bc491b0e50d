// A game under way, as the solver is asked about it.
import { situationOf } from '../../bot/situation';
import type { Puzzle } from '../../bot/solver/way';
import { Position } from '../../components/cell';
import { LinesCleared } from '../../components/events';
import { Streak, Target, Wanted } from '../../components/progress';
import { Pieces, Queue, isPlainWell, Well } from '../../components/resources';
import type { Entity } from '../../engine/component';
import { isAccepted } from '../../engine/input-buffer';
import { systemsIn } from '../../engine/slot';
import type { System } from '../../engine/system';
import { colorOf } from '../../entities/cell';
import { kindIn } from '../../pieces/piece-table';
import { canBeDrilled, fullGoal, hasTargets, type Goal } from '../../rulesets/goals';
import { groupOf } from '../../rulesets/known';
import { paramValueOf } from '../../rulesets/resolved-ruleset';
import { isSupplied } from '../lists/list-traits';
import type { Simulation } from '../simulation';

/** Whether the solver's picture of the game is true: it knows rows that clear, and no mods. */
export function canBeSolved(
  { world, systems }: Pick<Simulation, 'world' | 'systems'>,
  goal: Pick<Goal, 'kind'>,
): boolean {
  const list = systemsIn(systems).filter(({ phase }) => phase === 'tick');
  const isOdd = (system: System): boolean =>
    (system.rule ?? system.script) !== undefined || ['mods', 'colors'].includes(groupOf(system));
  return (
    canBeDrilled(goal.kind) &&
    isPlainWell(world.get(Well)) &&
    isSupplied({ systems }, LinesCleared) &&
    !list.some(isOdd)
  );
}

/** Null between pieces. It knows the pieces that have been dealt, even those that are not shown yet. */
export function puzzleOf({ world, systems }: Pick<Simulation, 'world' | 'systems'>, goal: Goal): Puzzle | null {
  const situation = situationOf(world, systems);
  if (!situation) return null;
  const { x, y } = world.store(Position);
  function marksOf(entities: readonly Entity[], markOf: (entity: Entity) => string): string[] {
    const height = Math.max(0, ...entities.map((entity) => y[entity] + 1));
    const rows = Array.from({ length: height }, () => Array<string>(world.get(Well).width).fill('.'));
    for (const entity of entities) rows[y[entity]][x[entity]] = markOf(entity);
    return rows.map((row) => row.join(''));
  }
  const sides = (paramValueOf({ systems }, 'showsMirror') ? [1, 0] : [0, 1])
    .map((side) => world.all(Wanted).filter((each) => world.store(Wanted).isMirrored[each] === side))
    .filter((side) => side.length > 0);
  const next = Array.from(world.get(Queue).pieces, (letter) => kindIn(world.get(Pieces), letter));
  // With no key for it, the piece in the hold comes out last.
  const isStuck = situation.hold !== null && !isAccepted(world, 'hold');
  return {
    ...situation,
    // The piece may have come to rest by now, but the others will start from the top.
    mobility: { ...situation.mobility, sinks: false },
    ...(isStuck ? { hold: null, next: [...next, situation.hold] } : { next }),
    clears: world.get(Streak).clears,
    goal: fullGoal(goal),
    marks:
      goal.kind === 'shape'
        ? sides.map((side) => marksOf(side, (each) => colorOf(world, each)))
        : [hasTargets(goal.kind) ? marksOf(world.all(Target), () => '*') : []],
  };
}
