import type { ReadonlySignal } from '@preact/signals';
import { Container } from 'pixi.js';
import type { FiredCue } from '../../engine/presentation/cues';
import type { World } from '../../engine/world';
import type { Appearance } from '../looks/appearance';
import { Particles } from './particles';
import type { Surface } from './surface';

/** What the stages of both games share: a surface, a scene with effects over it, and an appearance to follow. */
export abstract class Stage {
  readonly surface: Surface;
  /** Below 1, what it shows asks for slow motion. */
  pace = 1;
  protected readonly scene = new Container({ sortableChildren: true });
  protected readonly particles = new Particles();
  protected appearance: Appearance;
  private readonly unsubscribe: () => void;

  protected constructor(surface: Surface, appearance: ReadonlySignal<Appearance>) {
    this.surface = surface;
    this.appearance = appearance.peek();
    this.scene.addChild(this.particles.layer).zIndex = 1;
    // Not just a redraw: Pixi caches batches for the scene, and they belong to the renderer that made them.
    surface.onRestored = () => this.rebuild();
    this.unsubscribe = appearance.subscribe((next) => {
      if (next === this.appearance) return;
      this.appearance = next;
      this.rebuild();
    });
  }

  /** Returns whether effects are still moving, so that another frame is needed. */
  abstract paint(world: World, cues: readonly FiredCue[], nowMs: number): boolean;

  dispose(): void {
    this.unsubscribe();
    this.surface.dispose();
    this.scene.destroy({ children: true });
  }

  /** Makes every sprite anew, and draws. */
  protected abstract rebuild(): void;
}
