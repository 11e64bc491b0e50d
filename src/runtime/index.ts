// The package's whole public interface. What is exported here is a promise for good.

export * from '../kit/cellfall';

export { createGame, type GameOptions } from './blocks/create-game';
export type { Game } from './blocks/block-game';
export type { GameStat } from './simulation';
export { readLevel } from '../formats/level/level-text';
export { importFumen } from '../formats/fumen/fumen';
export type { Level } from '../formats/level/level-file';
export { playReplay, type ReplayOptions } from './replay/play-replay';
export type { Replay } from '../formats/replay/replay';
export type { Cell, GameView } from './blocks/view';
export { defineMode, type Mode } from '../rulesets/mode';
export { defineRule } from '../rulesets/rule/define-rule';
export type { Rule } from '../rulesets/rule/rule';
export { findSystem } from '../rulesets/system-catalogue';
