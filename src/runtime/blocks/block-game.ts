import { clearDrawList, createDrawList, DrawList, Looks } from '../../components/draw-list';
import { Handling } from '../../components/handling';
import { Pieces, Well } from '../../components/resources';
import { USUAL_CAPACITY } from '../../engine/component';
import { DOWN, UP } from '../../engine/input-buffer';
import { refusal } from '../../engine/params';
import type { TunedSystem } from '../../engine/slot';
import { nameFor, World } from '../../engine/world';
import { invalidateGrid } from '../../entities/grid-index';
import { OwnRandomizers } from '../../entities/queue';
import { recordedHandling, type Replay } from '../../formats/replay/replay';
import { ROWS_ABOVE_FIELD } from '../../geometry/grid';
import { ACTIONS, isAction, type Action } from '../../geometry/tables/actions';
import { addToCatalogue } from '../../pieces/catalogue';
import { pieceTableOf } from '../../pieces/piece-table';
import { KNOWN_SYSTEMS } from '../../rulesets/known';

import { createSimulation, type Playable, type Simulation } from '../simulation';
import { checkDrawList, placeLooks } from './drawing';
import type { GameStart } from './options';
import { setStartingPosition } from './starting-position';
import { viewHash, viewOf, type GameView } from './view';

export interface Game extends Playable<Replay> {
  /**
   * Takes effect on the next tick, for the first player unless another is given. An action that the mode lacks is ignored.
   * Name one of your own systems' actions as the type argument too: `press<'zap'>('zap')`.
   */
  readonly press: <Own extends string = never>(action: Action | NoInfer<Own>, player?: number) => void;
  readonly release: Game['press'];
  /** As the first player has it, unless another is given. */
  readonly view: (player?: number) => GameView;
  /** Runs the frame systems, and returns what they drew. The next call writes over it. */
  readonly draw: () => DrawList;
}

/** A falling-block game as Cellfall's own screens have it. */
export interface BlockGame extends Game, Simulation<Replay> {}

/** Beside a cell on every square: for the pieces, and for what systems bring. */
const SPARE_ENTITIES = 1047;

const capacityOf = ({ width, height }: Well): number =>
  Math.max(width * (height + ROWS_ABOVE_FIELD) + SPARE_ENTITIES, USUAL_CAPACITY);

export function createBlockGame(start: GameStart): BlockGame {
  const { mode, seed, rules, handling } = start;
  const { well, systems, own = [] } = rules;
  own.forEach(addToCatalogue);
  const world = new World(start.capacity ?? capacityOf(well), well.players);
  Object.assign(world.get(Well), well);
  Object.assign(world.get(Pieces), pieceTableOf(well));
  if (!start.isUnseen) Object.assign(world.get(DrawList), createDrawList(well.width));
  world.eachPlayer(() => Object.assign(world.get(Handling), handling));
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
    catalogue: () => KNOWN_SYSTEMS,
    start: { well, handling: recordedHandling(handling), board, ...(targets && { targets }), queue, active },
    viewHash: () => viewHash(world.eachPlayer(() => viewOf(world))),
    beginFrame(list) {
      if (list !== drawnList) Object.assign(world.get(Looks), placeLooks(well, (drawnList = list)));
      clearDrawList(world.get(DrawList));
    },
    checkDrawing: (system) => checkDrawList(world, system),
    referee: start.referee,
    isUnseen: start.isUnseen,
    afterRestore: () => invalidateGrid(world),
  });

  const isListed = (action: string): boolean => simulation.listed.some(({ system }) => system.actions.includes(action));

  function send(action: string, value: number, player = 0): void {
    if (isAction(action) || simulation.isOver() || isListed(action))
      simulation.give(nameFor(action, world.checkPlayer(player)), value);
    else throw refusal('action', `one of ${ACTIONS.join(', ')}`, action);
  }

  const controls: Omit<Game, keyof Playable<Replay>> = {
    press: (action, player) => send(action, DOWN, player),
    release: (action, player) => send(action, UP, player),
    view: (player = 0) => viewOf(world, player),
    draw() {
      simulation.frame(true);
      return world.get(DrawList);
    },
  };
  start.otherHandling?.forEach((each, index) => simulation.setHandling(each, index + 1));
  // Not a spread, which would freeze its getters.
  return Object.assign(simulation, controls);
}
