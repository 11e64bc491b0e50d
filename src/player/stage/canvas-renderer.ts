import { CanvasRenderer } from 'pixi.js';

/** In a file of its own, so that only a browser with no WebGL fetches it. */
export const createCanvasRenderer = (): CanvasRenderer => new CanvasRenderer();
