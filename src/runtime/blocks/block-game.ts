import { clearDrawList, DrawList, Looks } from '../../components/draw-list';
import { Handling } from '../../components/handling';
import { Pieces, Well } from '../../components/resources';
import { DOWN, UP } from '../../engine/input-buffer';
import { refusal } from '../../engine/params';
import type { TunedSystem } from '../../engine/slot';
import { World } from '../../engine/world';
import { invalidateGrid } from '../../entities/grid-index';
import { OwnRandomizers } from '../../entities/queue';
import { recordedHandling, type Replay } from '../../formats/replay/replay';
import { ACTIONS, isAction, type Action } from '../../geometry/tables/actions';
import { addToCatalogue } from '../../pieces/catalogue';
import { pieceTableOf } from '../../pieces/piece-table';
import { SYSTEMS } from '../../rulesets/system-catalogue';

import { createSimulation, type Playable, type Simulation } from '../simulation';
import { checkDrawList, placeLooks } from './drawing';
import type { GameStart } from './options';
import { setStartingPosition } from './starting-position';
import { viewHash, viewOf, type GameView } from './view';

export interface Game extends Playable<Replay> {
  /**
   * Takes effect on the next tick. An action that the mode lacks is ignored. Name one of your own systems' actions as
   * the type argument too: `press<'zap'>('zap')`.
   */
  readonly press: <Own extends string = never>(action: Action | NoInfer<Own>) => void;
  readonly release: Game['press'];
  readonly view: () => GameView;
  /** Runs the frame systems, and returns what they drew. The next call writes over it. */
  readonly draw: () => DrawList;
}

/** A falling-block game as Cellfall's own screens have it. */
export interface BlockGame extends Game, Simulation<Replay> {}

export function createBlockGame(start: GameStart): BlockGame {
  const { mode, seed, rules, handling } = start;
  const { well, systems, own = [] } = rules;
  own.forEach(addToCatalogue);
  const world = new World(start.capacity);
  Object.assign(world.get(Well), well);
  Object.assign(world.get(Pieces), pieceTableOf(well));
  Object.assign(world.get(Handling), handling);
  for (const value of own) if (value.type === 'randomizer') world.get(OwnRandomizers).set(value.name, value);
  setStartingPosition(world, start);

  const { board = [], targets, queue = '', active = null } = start;
  let drawnList: readonly TunedSystem[] = [];
  const simulation = createSimulation<Replay>({
    world,
    mode,
    seed,
    systems,
    recorded: start.recorded,
    own,
    catalogue: () => SYSTEMS,
    start: { well, handling: recordedHandling(handling), board, ...(targets && { targets }), queue, active },
    viewHash: () => viewHash(viewOf(world)),
    beginFrame(list) {
      if (list !== drawnList) Object.assign(world.get(Looks), placeLooks(well, (drawnList = list)));
      clearDrawList(world.get(DrawList));
    },
    checkDrawing: (system) => checkDrawList(world, system),
    referee: start.referee,
    afterRestore: () => invalidateGrid(world),
  });

  const isListed = (action: string): boolean => simulation.listed.some(({ system }) => system.actions.includes(action));

  function send(action: string, value: number): void {
    if (isAction(action) || simulation.isOver() || isListed(action)) simulation.give(action, value);
    else throw refusal('action', `one of ${ACTIONS.join(', ')}`, action);
  }

  const controls: Omit<Game, keyof Playable<Replay>> = {
    press: (action) => send(action, DOWN),
    release: (action) => send(action, UP),
    view: () => viewOf(world),
    draw() {
      simulation.frame(true);
      return world.get(DrawList);
    },
  };
  // Not a spread, which would freeze its getters.
  return Object.assign(simulation, controls);
}
