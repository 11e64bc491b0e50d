import { digest32 } from '../engine/digest';
import type { GameView } from './view';

/**
 * The checksum of what a player can see, as replays of version 1 have it. Unlike the world's hash, it stays the same
 * when systems or components are refactored. It must never change: another checksum needs another version.
 */
export function viewHash({ status, timeMs, score, lines, level, board, active, hold, next }: GameView): string {
  const piece = active && [active.piece, active.rotation, active.cells];
  const seen = JSON.stringify([status, timeMs, score, lines, level, board, piece, hold, next]);
  return digest32(seen).toString(16).padStart(8, '0');
}
