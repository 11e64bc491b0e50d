import { Active, Color, Locked, Marked, Position } from '../components/cell';
import { clearDrawList, DrawList } from '../components/draw-list';
import { Handling } from '../components/handling';
import { Grounded, Piece } from '../components/piece';
import { Well } from '../components/resources';
import { DOWN, isAccepted, UP } from '../engine/input-buffer';
import { refusal } from '../engine/params';
import { World } from '../engine/world';
import { invalidateGrid } from '../entities/grid-index';
import { recordedHandling, type Replay } from '../formats/replay';
import type { ResolvedRules } from '../modes/support/resolved-rules';
import { SYSTEMS } from '../modes/support/system-catalogue';
import { ACTIONS, type Action } from '../rules/actions';
import { resolveOptions, type GameOptions } from './options';
import { outcomeHash } from './outcome';
import { createRun, type Playable, type Run } from './run';
import { setStartingPosition } from './starting-position';
import { viewOf, type GameView } from './view';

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
export interface LiveGame extends Game, Run<Replay> {
  readonly resolvedRules: ResolvedRules;
}

export function createLiveGame(options: GameOptions = {}): LiveGame {
  const { modeName, seed, resolvedRules, handling } = resolveOptions(options);
  const { well, systems } = resolvedRules;
  const world = new World([Position, Color, Locked, Marked, Active, Piece, Grounded]);
  Object.assign(world.get(Well), well);
  Object.assign(world.get(Handling), handling);
  setStartingPosition(world, options);

  const { board = [], targets, queue = '', active = null } = options;
  const run = createRun<Replay>({
    world,
    mode: modeName,
    seed,
    systems,
    catalogue: () => SYSTEMS,
    start: { well, handling: recordedHandling(handling), board, ...(targets && { targets }), queue, active },
    outcomeHash: () => outcomeHash(viewOf(world)),
    clearDrawList: () => clearDrawList(world.get(DrawList)),
    afterRestore: () => invalidateGrid(world),
  });

  function send(action: string, value: number): void {
    if (ACTIONS.includes(action as Action) || run.isOver() || isAccepted(world, action)) run.give(action, value);
    else throw refusal('action', `one of ${ACTIONS.join(', ')}`, action);
  }

  return {
    ...run,
    get systems() {
      return run.systems;
    },
    get resolvedRules() {
      return { well, systems: run.systems };
    },
    press: (action) => send(action, DOWN),
    release: (action) => send(action, UP),
    view: () => viewOf(world),
    draw() {
      run.frame();
      return world.get(DrawList);
    },
  };
}
