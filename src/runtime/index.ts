// The package's whole public interface. What is exported here is a promise for good.

export { createGame, type GameOptions } from './blocks/create-game';
export type { Game } from './blocks/block-game';
export type { GameStat } from './simulation';
export { readLevel } from '../formats/level/level-text';
export { importFumen } from '../formats/fumen/fumen';
export type { Level } from '../formats/level/level-file';
export { playReplay, type ReplayOptions } from './replay/play-replay';
export type { Replay } from '../formats/replay/replay';
export type { Action } from '../geometry/tables/actions';

export type { Cell, GameView } from './blocks/view';

export { defineMode, type Mode } from '../rulesets/mode';
export { defineRule } from '../rulesets/rule/define-rule';
export type { Rule } from '../rulesets/rule/rule';
export { findSystem } from '../rulesets/system-catalogue';
export { defineSystem, type System } from '../engine/system';
export { definePieceSet, type PieceSet } from '../pieces/piece-set';
export { defineRandomizer, type Randomizer } from '../pieces/randomizer';
export { defineRotation, type Rotation } from '../pieces/rotation';
export type { DrawnPiece } from '../geometry/shapes';
export { defineComponent, defineRelation, type Entity } from '../engine/component';
export { defineEvent } from '../engine/event';
export { defineResource } from '../engine/resource';
export { NEVER, NOW } from '../engine/timing';
export { without, type World } from '../engine/world';

export { DOWN, isHeld, UP, type Input } from '../engine/input-buffer';
export type { SystemContext } from '../engine/system';
export type { Pose } from '../geometry/pose';

export { Active, Anchored, Color, Locked, Marked, Position } from '../components/cell';
export { DrawList, squareIndex, Tile } from '../components/draw-list';
export { Handling } from '../components/handling';
export { HeldKeys } from '../components/held-keys';
export { Dropped, Fall, Grounded, LastMove, LockTimer, Piece } from '../components/piece';
export { Progress, Supply, Target } from '../components/progress';
export { LastLock } from '../components/records';
export { Hold, Hover, Queue, Settling, Well } from '../components/resources';
export {
  BackToBackMade,
  BonusEarned,
  CellsDestroyed,
  ComboMade,
  HardDropped,
  LevelRaised,
  LinesCleared,
  PerfectClearMade,
  PieceHeld,
  PieceLocked,
  PieceMoved,
  PieceSpawned,
  PieceSteered,
  SoftDropped,
  SpinMade,
  StackChanged,
  ToppedOut,
} from '../components/events';

export { addCell, moveCells, raiseStack, removeCell } from '../entities/cell';
export { cellAt } from '../entities/grid-index';
export { applyLooks } from '../entities/looks';
export { bottomRowOf, canShift, dropToRest, isResting, tryFall, tryShift, tryTurn } from '../entities/movement';
export {
  cellsOf,
  createPiece,
  isRoomFor,
  letterOf,
  lockPiece,
  poseOf,
  removePiece,
  spawnPoseOf,
} from '../entities/piece';
export { fillQueue } from '../entities/queue';
export { clearRows, fullRowsOf, markedCellsIn, stackHeightOf } from '../entities/rows';
