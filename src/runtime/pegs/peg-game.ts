import { PegDrawList } from '../../components/pegs/draw-list';
import { Ammo, Cannon, Physics } from '../../components/pegs/resources';
import { DOWN, UP } from '../../engine/input-buffer';
import { refusal } from '../../engine/params';
import type { TunedSystem } from '../../engine/slot';
import { World } from '../../engine/world';
import { createItem } from '../../entities/pegs/things';
import type { PegLevel } from '../../formats/level/peg-level';
import type { PegReplay, RecordedSystem } from '../../formats/replay/replay';
import { aimInputOf, BOARD } from '../../geometry/pegs/board';
import type { Point } from '../../physics/body';
import { LEVEL_PREFIX } from '../../rulesets/mode-prefixes';

import { beginReplay } from '../replay/playback';
import { createSimulation, type Playable, type Simulation } from '../simulation';
import { catalogueWithGoals, systemsOfLevel } from './peg-systems';
import { pegViewHash, pegViewOf, type PegView } from './peg-view';

export interface PegGame extends Playable<PegReplay> {
  /** Aims along a direction, with y up, and fires if it can, on the next tick. One that does not point down does nothing. */
  readonly shoot: (direction: Point) => void;
  /** Loads the other kind of ball, on the next tick. */
  readonly switchAmmo: () => void;
  readonly view: () => PegView;
}

interface LivePegGame extends PegGame, Simulation<PegReplay> {}

/** The physics must have been loaded. */
export function createLivePegGame(
  level: PegLevel,
  seed: number,
  systems: readonly TunedSystem[] = systemsOfLevel(level),
  recorded?: readonly RecordedSystem[],
): LivePegGame {
  const world = new World();
  world.get(Physics).enclose(BOARD.width, BOARD.height);
  for (const item of level.items) createItem(world, item);
  Object.assign(world.get(Ammo), level.ammo);
  world.get(Cannon).loaded = level.ammo.grey > 0 ? 'grey' : 'spooky';

  const simulation = createSimulation<PegReplay>({
    world,
    mode: LEVEL_PREFIX + level.name,
    seed,
    systems,
    recorded,
    catalogue: catalogueWithGoals,
    start: { level },
    viewHash: () => pegViewHash(pegViewOf(world)),

    beginFrame: () => void Object.assign(world.get(PegDrawList), { count: 0, closeUp: null }),
  });

  function tap(action: string, value = DOWN): void {
    simulation.give(action, value);
    simulation.give(action, UP);
  }

  // Not a spread, which would freeze its getters.
  return Object.assign(simulation, {
    shoot(direction) {
      const { x, y } = Object(direction) as Point;
      if (!Number.isFinite(x) || !Number.isFinite(y))
        throw refusal('A direction', 'two numbers, as { x: 0, y: -1 }', direction);
      const aim = aimInputOf(direction);
      if (aim === null) return;
      tap('aim', aim);
      tap('fire');
    },
    switchAmmo: () => tap('switch'),
    view: () => pegViewOf(world),
  } satisfies Partial<PegGame>);
}

/** The game that a checked replay begins with. */
export function pegGameAtStart(replay: PegReplay): LivePegGame {
  const { level, seed, systems: recorded } = replay;
  return beginReplay(replay, catalogueWithGoals(), (systems) => createLivePegGame(level, seed, systems, recorded));
}
