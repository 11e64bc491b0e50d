import type { Container } from 'pixi.js';
import { BOARD } from '../../geometry/pegs/board';
import type { Point } from '../../physics/body';

const [ZOOM, SLOWEST] = [2.2, 0.18];
/** In real time. It goes in fast, since a ball is soon past. */
const EASE_MS = { in: 70, out: 220 };

/** A camera that moves in on a point of the board, and slows the game down as it does. */
export class CloseUp {
  /** From 0, with the whole board in sight, to 1. */
  private share = 0;
  private point: Point = { x: 0, y: 0 };
  private lastMs = 0;

  get pace(): number {
    return 1 - this.share * (1 - SLOWEST);
  }

  /** Returns whether it is still on its way. */
  follow(point: Point | null, nowMs: number): boolean {
    const [wanted, passedMs] = [Number(point !== null), Math.min(nowMs - this.lastMs, 50)];
    this.share += (wanted - this.share) * (1 - Math.exp(-passedMs / EASE_MS[point ? 'in' : 'out']));
    if (Math.abs(wanted - this.share) < 0.003) this.share = wanted;
    [this.point, this.lastMs] = [point ?? this.point, nowMs];
    return this.share !== wanted;
  }

  /** The point stays where it is on the screen, so nothing outside the board comes into sight. */
  aim(scene: Container, pixelsPerMetre: number): void {
    const zoom = 1 + this.share * (ZOOM - 1);
    scene.scale.set(zoom);
    const shift = pixelsPerMetre * (1 - zoom);
    scene.position.set(this.point.x * shift, (BOARD.height - this.point.y) * shift);
  }
}
