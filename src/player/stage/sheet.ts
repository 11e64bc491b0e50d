import { CanvasSource, Texture, type Rectangle } from 'pixi.js';

/** Pictures on one canvas. One texture is one draw call, and a canvas survives a lost WebGL context. */
export class Sheet {
  private readonly context: CanvasRenderingContext2D;
  private readonly source: CanvasSource;
  private readonly textures: Texture[] = [];

  /** `isScaled` is for pictures that are shown smaller than they are painted. */
  constructor(width: number, height: number, isScaled = false) {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d');
    if (!context) throw new Error("This browser can't draw on a canvas.");
    this.context = context;
    this.source = new CanvasSource({ resource: canvas, autoGenerateMipmaps: isScaled });
  }

  get count(): number {
    return this.textures.length;
  }

  /** `paint` has its origin at the picture's top left corner. */
  add(frame: Rectangle, paint: (context: CanvasRenderingContext2D) => void): Texture {
    const texture = new Texture({ source: this.source, frame });
    this.context.save();
    this.context.translate(frame.x, frame.y);
    paint(this.context);
    this.context.restore();
    this.textures.push(texture);
    return texture;
  }

  destroy(): void {
    for (const texture of this.textures) texture.destroy();
    this.source.destroy();
  }
}
