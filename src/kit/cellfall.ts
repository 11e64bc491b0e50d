// All that a system of the falling-block game, or of a match, is written with. The package exports it, and a script imports it, so each name is a
// promise for good: replays carry scripts that call it. Within src/, 'cellfall' means this file.

export { defineComponent, defineRelation, type Entity } from '../engine/component';
export { defineEvent } from '../engine/event';
export {
  discardInputs,
  DOWN,
  InputBuffer,
  isAccepted,
  isHeld,
  pushInput,
  inputsLeft,
  redirectInputs,
  UP,
  type Input,
} from '../engine/input-buffer';
export { paramOf, statOf, switchSystem, tuneSystem } from '../engine/other-systems';
export type { NumberParam, Params } from '../engine/params';
export type { StatContext, StatDeclaration } from '../engine/presentation/stats';
export { inEnglish, type Words } from '../engine/presentation/words';
export { defineResource } from '../engine/resource';
export { defineSystem, type System, type SystemContext } from '../engine/system';
export { FRAME_RATE, frameAt, NEVER, NOW, timeOfFrame } from '../engine/timing';
export { without, type World } from '../engine/world';

export { Active, Anchored, Bomb, Color, Locked, Marked, Position } from '../components/cell';
export { counterOf, setCounter } from '../components/counters';
export { DrawList, hueOf, Mark, OPAQUE, squareIndex, Tile } from '../components/draw-list';
export {
  BackToBackMade,
  BonusEarned,
  CellsDestroyed,
  CellVanished,
  ChainMade,
  ComboMade,
  FinesseFaulted,
  GarbageRaised,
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
  StackSettled,
  ToppedOut,
} from '../components/events';
export {
  BLAST_CUE,
  CHAIN_CUE,
  CLEAR_CUE,
  clearName,
  GARBAGE_CUE,
  LEVEL_CUE,
  MOVE_CUE,
  SLOW_CLEAR_CUES,
} from '../components/events.cues';
export { Handling } from '../components/handling';
export { HeldKeys, type Direction } from '../components/held-keys';
export {
  Aiming,
  AttackDelivered,
  Attacks,
  Board,
  Decision,
  Forfeited,
  ItemDelivered,
  Items,
  Lost,
  Picks,
  Round,
  RoundDecided,
  Seat,
  Team,
  Wins,
  Won,
} from '../components/match';
export { Dropped, Fall, Grounded, LastMove, LockTimer, Piece } from '../components/piece';
export {
  addPoints,
  GOAL_STAT,
  HIGHEST_FIGURE,
  LEVEL_STAT,
  LINES_STAT,
  Progress,
  SCORE_STAT,
  Streak,
  Supply,
  SUPPLY_STAT,
  Target,
  TIME_STAT,
  Touches,
  Wanted,
} from '../components/progress';
export { addPacePoint, Finesse, LastLock, Pace, spinOfClear, Tally } from '../components/records';
export { Garbage, Hold, Hover, Queue, Settling, Well } from '../components/resources';
export {
  AIM_AT_ACTION,
  Attack,
  AttackArrived,
  AttackCancelled,
  AttackMade,
  AttackSent,
  FIRST_SEAT,
  GARBAGE_ACTION,
  Incoming,
  ITEM_ACTION,
  ItemReceived,
  ItemSent,
  RESIGN_ACTION,
  TargetPicked,
} from '../components/versus';

export { takeAttacks, TRAVEL_PARAM } from '../entities/attacks';
export { addBoard, matchesBoard, removeBoard, removeRows } from '../entities/boards';
export {
  addCell,
  colorOf,
  moveCell,
  moveCells,
  paintCell,
  raiseStack,
  removeCell,
  touchingCells,
} from '../entities/cell';
export { cellAt } from '../entities/grid-index';
export { bestKeysOf, shorterWay, spinOfLock } from '../entities/judging';
export { applyLooks, drawCell, drawPreviewsAs } from '../entities/looks';
export {
  bottomRowOf,
  canShift,
  dropDistanceOf,
  dropToRest,
  isResting,
  tryFall,
  tryShift,
  tryTurn,
} from '../entities/movement';
export { setNextPieces } from '../entities/next-pieces';
export {
  cellsOf,
  createPiece,
  isRoomFor,
  letterOf,
  letterOfPose,
  lockPiece,
  ownPieces,
  poseOf,
  removePiece,
  spawnPoseOf,
  spawnTimeOf,
  squaresOfPose,
} from '../entities/piece';
export { shiftDirection, takePress } from '../entities/presses';
export { fillQueue, lettersPerPiece } from '../entities/queue';
export {
  clearRows,
  fullRowsOf,
  isAtCeiling,
  markedCellsIn,
  PUSH_OUT_PARAM,
  settledAtMs,
  stackHeightOf,
} from '../entities/rows';
export { rivalsOf, targetOf, teamOf } from '../entities/seats';
export { clearSlowly, nextVanishingMs } from '../entities/vanishing';

export { RANDOMIZER_PARAM } from '../pieces/catalogue';
export { definePieceSet, type PieceSet } from '../pieces/piece-set';
export { defineRandomizer, type Randomizer } from '../pieces/randomizer';
export { defineRotation, type Rotation } from '../pieces/rotation';

export { MAX_ROWS, type QuarterTurns } from '../geometry/grid';
export type { Pose } from '../geometry/pose';
export type { DrawnPiece, Square } from '../geometry/shapes';
export type { Spin } from '../geometry/spins';
export { AFTER_A_WAIT, HELD_SOFT_DROP, STANDARD_KEYS, STEERING_KEYS, type Action } from '../geometry/tables/actions';
export { ATTACK_TABLES } from '../geometry/tables/match-limits';
export { isHard, perfectClearLines, strengthOf, surgeParts } from '../geometry/tables/attack';
export { FASTEST_LEVEL, microsPerRow } from '../geometry/tables/gravity-table';
export {
  CHECKS,
  GM,
  GRADE_SCORES,
  gradeName,
  LAST_LEVEL,
  levelStop,
  MASTER_RATE,
  partsPerFrame,
  ROW_PARTS,
  SECTION_LEVELS,
} from '../geometry/tables/master';
export { MAX_ROUNDS, TARGETINGS } from '../geometry/tables/match-limits';
export { clearPoints, perfectClearPoints, QUAD } from '../geometry/tables/points';
export { BAND_LIMITS, NO_BAND, recordBand } from '../geometry/tables/record-bands';
export { entryFrames, framesPerRow, RETRO_RATE, retroLevel, retroPoints } from '../geometry/tables/retro';
export { NOTE_MS, notesOfClear } from '../geometry/tables/rhythm';
