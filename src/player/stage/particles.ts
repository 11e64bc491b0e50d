import { Container, Sprite, type Texture } from 'pixi.js';

/** However much happens at once, no more sprites than this are drawn for it. */
export const BUDGET = 200;

/** A short-lived picture. Lengths are in cells, with y up; `x` and `y` are its centre; speeds are per second. */
export interface Particle {
  readonly texture: Texture;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** It fades from this to 0. Above 1, it stays solid for a while first. */
  readonly alpha: number;
  readonly lifeMs: number;
  readonly delayMs?: number;
  /** Its size at the end, as shares of `width` and `height`. */
  readonly endWidth?: number;
  readonly endHeight?: number;
  /** It floats up at this speed. */
  readonly rises?: number;
  /** It flies at this speed, falls and spins. */
  readonly thrown?: { readonly x: number; readonly y: number };
}

const GRAVITY = 34;

/** A fixed pool of sprites. When it is full, the oldest particle gives way. */
export class Particles {
  readonly layer = new Container();
  private readonly sprites = Array.from({ length: BUDGET }, () =>
    this.layer.addChild(new Sprite({ anchor: 0.5, visible: false })),
  );
  private readonly living = Array.from({ length: BUDGET }, (): { particle: Particle; bornMs: number } | null => null);
  private next = 0;

  add(particle: Particle, nowMs: number): void {
    this.living[this.next] = { particle, bornMs: nowMs + (particle.delayMs ?? 0) };
    this.sprites[this.next].texture = particle.texture;
    this.next = (this.next + 1) % BUDGET;
  }

  clear(): void {
    this.living.fill(null);
    for (const sprite of this.sprites) sprite.visible = false;
  }

  /** Returns whether any particle was alive, which is whether the picture may have changed. All flies `unit` times as far. */
  update(nowMs: number, cellPx: number, rowCount: number, unit = 1): boolean {
    let changed = false;
    this.living.forEach((life, index) => {
      if (!life) return;
      changed = true;
      const sprite = this.sprites[index];
      const { x, y, width, height, alpha, lifeMs, endWidth = 1, endHeight = 1, rises = 0, thrown } = life.particle;
      const age = (nowMs - life.bornMs) / lifeMs;
      const seconds = (nowMs - life.bornMs) / 1000;
      sprite.visible = age >= 0 && age < 1;
      if (age >= 1) this.living[index] = null;
      if (!sprite.visible) return;

      const across = thrown ? thrown.x * seconds : 0;
      const up = thrown ? (thrown.y - (GRAVITY * seconds) / 2) * seconds : rises * seconds;
      sprite.position.set((x + across * unit) * cellPx, (rowCount - y - up * unit) * cellPx);
      sprite.setSize(width * (1 + (endWidth - 1) * age) * cellPx, height * (1 + (endHeight - 1) * age) * cellPx);
      sprite.rotation = across * 2;
      sprite.alpha = Math.min(1, alpha * (1 - age));
    });
    return changed;
  }
}
