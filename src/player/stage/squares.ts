// The two ways to show the squares of a draw list.

import { CanvasSource, Color, Container, Sprite, Texture } from 'pixi.js';
import { Mark, OPAQUE, Tile } from '../../components/draw-list';
import type { HueLook } from '../looks/appearance';
import { WEAVE_SHADE } from '../looks/patterns';
import type { WellMeasures } from '../looks/well-measures';
import type { Atlas } from './block-atlas';

export interface StageLayout extends WellMeasures {
  /** A whole number of device pixels. */
  readonly cellPx: number;
}

export interface Squares {
  readonly view: Container;
  /** `hue` is one that there is a look for. */
  readonly dress: (x: number, y: number, tile: number, hue: number, opacity: number, mark: number) => void;
  /** After some have been dressed, before they are drawn. */
  readonly finish?: () => void;
  readonly destroy: () => void;
}

/** The stack is a shade dimmer, so that the falling piece stands out from cells of its own colour. */
const dimmingOf = (tile: number, { glows }: HueLook, isHighContrast: boolean): number =>
  tile === Tile.Locked && !glows && !isHighContrast ? 0.88 : 1;

/** A sprite for each. */
export function tiledSquares(
  { columns, rows, fieldRows, cellPx }: StageLayout,
  atlas: Atlas,
  isHighContrast: boolean,
): Squares {
  const view = new Container<Sprite>();
  for (let y = 0; y < rows; y++)
    for (let x = 0; x < columns; x++) view.addChild(new Sprite({ x: x * cellPx, y: (rows - 1 - y) * cellPx }));
  return {
    view,
    dress(x, y, tile, hue, opacity, mark) {
      const sprite = view.children[y * columns + x];
      const isEmpty = tile === Tile.Empty || opacity === 0;
      const textures = tile === Tile.Ghost ? atlas.ghosts : (atlas.tiles.at(mark) ?? atlas.tiles[Mark.None]);
      sprite.texture = isEmpty ? atlas.empty : textures[hue];
      sprite.alpha = isEmpty
        ? Number(y < fieldRows)
        : (dimmingOf(tile, atlas.looks[hue], isHighContrast) * opacity) / OPAQUE;
    },
    destroy: () => view.destroy({ children: true }),
  };
}

/** A pixel for each, in one picture that is enlarged with no blur. */
export function pixelSquares(
  { columns, rows, cellPx }: StageLayout,
  { looks }: Atlas,
  isHighContrast: boolean,
): Squares {
  const canvas = Object.assign(document.createElement('canvas'), { width: columns, height: rows });
  const image = new ImageData(columns, rows);
  const source = new CanvasSource({ resource: canvas, scaleMode: 'nearest' });
  const view = new Sprite({ texture: new Texture({ source }), scale: cellPx });
  const colors = looks.map(({ color }) => new Color(color).toUint8RgbArray());
  const ghostShare = isHighContrast ? 0.45 : 0.25;
  return {
    view,
    dress(x, y, tile, hue, opacity, mark) {
      const [row, look] = [rows - 1 - y, looks[hue]];
      const at = (row * columns + x) * 4;
      const light = look.weave?.(x, row) ? WEAVE_SHADE : 1;
      // There is no room for a mark's sign, so it is paler instead.
      for (let part = 0; part < 3; part++)
        image.data[at + part] = mark ? (colors[hue][part] + 255) / 2 : colors[hue][part] * light;
      image.data[at + 3] = tile === Tile.Empty ? 0 : opacity * (tile === Tile.Ghost ? ghostShare : 1);
    },
    finish() {
      canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
      source.update();
    },
    destroy: () => view.destroy({ texture: true, textureSource: true }),
  };
}
