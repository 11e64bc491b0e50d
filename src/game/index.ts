// The package's whole public interface. What is exported here is a promise for good.

export { createGame, type GameOptions } from './create-game';
export type { Game } from './block-game';
export { readLevel } from '../formats/level-text';
export { importFumen } from '../formats/fumen';
export type { Level } from '../formats/level-file';
export { playReplay, type ReplayOptions } from './replay/playback';
export type { Replay } from '../formats/replay';
export type { Action } from '../rules/actions';

export type { Cell, GameView } from './view';

export { defineMode, type Mode } from '../rulesets/mode';
export { findSystem } from '../rulesets/system-catalogue';
export { defineSystem, type System } from '../engine/system';
export { defineComponent, defineEvent, defineResource } from './outside-names';
export type { Entity } from '../engine/component';
export { NEVER, NOW } from '../engine/timing';
export { without, type World } from '../engine/world';

export { Active, Color, Locked, Marked, Position } from '../components/cell';
export { DrawList, squareIndex, Tile } from '../components/draw-list';
export { Grounded, Piece } from '../components/piece';
export { Progress } from '../components/progress';
export { Well } from '../components/resources';
export { BonusEarned, LinesCleared, PieceLocked, PieceSpawned, StackChanged, ToppedOut } from '../components/events';

export { addCell, moveCells, removeCell } from '../entities/cell';
export { cellAt } from '../entities/grid-index';
export { tryFall, tryShift, tryTurn } from '../entities/movement';
