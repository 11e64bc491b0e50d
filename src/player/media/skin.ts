import type { Appearance, HueLook, Painter, Skin } from '../looks/appearance';
import { blobOf, canvasOf } from './images';
import { joined, joinsOf } from './joins';

/** How a skin draws one hue. `key` is the same for two that draw alike. */
export interface Dress extends Partial<Pick<HueLook, 'color' | 'ghost' | 'ink'>> {
  readonly key: string;
  readonly paint: (context: CanvasRenderingContext2D, size: number, joins: number) => void;
}

export interface SkinDesign {
  readonly dressOf: (look: HueLook, hue: number, appearance: Appearance) => Dress;
  readonly isJoined?: boolean;
}

/** The largest that a tray or an editor shows a tile, on a dense screen. */
const SVG_TILE_PX = 144;
/** A window that is being resized asks for every size on the way. */
const MOST_KEPT = 600;

/** Paints each tile once, at the size that it is shown. Its pictures for SVG last until `ending` is aborted. */
export function skinOf(id: string, { dressOf, isJoined }: SkinDesign, ending: AbortSignal): Skin {
  const [canvases, urls] = [new Map<string, HTMLCanvasElement>(), new Map<string, string>()];
  ending.addEventListener('abort', () => urls.forEach((url) => URL.revokeObjectURL(url)));

  function pictureOf({ key, paint }: Dress, size: number, joins: number): HTMLCanvasElement {
    const name = `${key} ${size} ${joins}`;
    if (canvases.size > MOST_KEPT) canvases.clear();
    const canvas = canvases.get(name) ?? canvasOf(size, size, (context) => paint(context, size, joins));
    canvases.set(name, canvas);
    return canvas;
  }

  function urlOf(dress: Dress, joins: number): string {
    const name = `${dress.key} ${joins}`;
    const url = urls.get(name) ?? URL.createObjectURL(blobOf(pictureOf(dress, SVG_TILE_PX, joins)));
    urls.set(name, url);
    return url;
  }

  function dressed(look: HueLook, hue: number, appearance: Appearance): HueLook {
    const dress = dressOf(look, hue, appearance);
    const { color = look.color, ghost, ink } = dress;
    const tile =
      (joins: number): Painter =>
      (context, _, size) =>
        context.drawImage(pictureOf(dress, size, joins), 0, 0);
    return { ...look, color, ghost, ink, tile, tileUrl: (joins) => urlOf(dress, joins) };
  }

  return {
    id,
    // A glow is a mod's own look.
    dress: (looks, appearance) => looks.map((look, hue) => (look.glows ? look : dressed(look, hue, appearance))),
    ...(isJoined && { joined, joinsOf }),
  };
}
