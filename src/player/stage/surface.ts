import { isWebGLSupported, Ticker, type CanvasRenderer, type Container } from 'pixi.js';
import { createSpriteRenderer } from './sprite-renderer';

type Renderer = ReturnType<typeof createSpriteRenderer> | CanvasRenderer;

/** How long the browser gets to bring a lost WebGL context back, before a new renderer takes over. */
const RESTORE_WAIT_MS = 1500;

const OPTIONS = { width: 1, height: 1, backgroundAlpha: 0, skipExtensionImports: true };

async function started(renderer: Renderer): Promise<Renderer> {
  await renderer.init(OPTIONS);
  return renderer;
}

async function createRenderer(): Promise<Renderer> {
  const byWebGl = isWebGLSupported() ? await started(createSpriteRenderer()).catch(() => null) : null;
  const renderer = byWebGl ?? (await started((await import('./canvas-renderer')).createCanvasRenderer()));
  // Pixi's housekeeping would otherwise ask for a frame 60 times a second, for ever.
  Ticker.system.stop();
  return renderer;
}

/** A canvas that Pixi draws on, by WebGL if it can. It outlives a lost context. */
export class Surface {
  /** While true, nothing can be seen. */
  isLost = false;
  /** Called when the picture can be drawn again. */
  onRestored: () => void = () => undefined;
  private renderer: Renderer;
  private replaceTimer = 0;
  private isDisposed = false;

  static async create(): Promise<Surface> {
    return new Surface(await createRenderer());
  }

  private constructor(renderer: Renderer) {
    this.renderer = renderer;
    this.watchContext();
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  /** In device pixels. */
  resize(width: number, height: number): void {
    this.renderer.resize(width, height);
  }

  render(scene: Container): void {
    if (!this.isLost) this.renderer.render(scene);
  }

  dispose(): void {
    this.isDisposed = this.isLost = true;
    clearTimeout(this.replaceTimer);
    this.renderer.destroy({ removeView: true });
  }

  private watchContext(): void {
    const { canvas } = this;
    canvas.addEventListener('webglcontextlost', () => {
      if (this.isDisposed || canvas !== this.canvas) return;
      this.isLost = true;
      this.replaceTimer = window.setTimeout(() => void this.replaceRenderer(), RESTORE_WAIT_MS);
    });
    canvas.addEventListener('webglcontextrestored', () => this.recover());
  }

  private async replaceRenderer(): Promise<void> {
    const { canvas } = this.renderer;
    const replacement = await createRenderer();
    (this.isDisposed ? replacement : this.renderer).destroy();
    if (this.isDisposed) return;
    this.renderer = replacement;
    canvas.replaceWith(this.canvas);
    this.watchContext();
    this.recover();
  }

  private recover(): void {
    clearTimeout(this.replaceTimer);
    this.isLost = false;
    this.onRestored();
  }
}
