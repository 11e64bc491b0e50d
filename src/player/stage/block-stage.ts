import type { ReadonlySignal } from '@preact/signals';
import { Active, Position } from '../../components/cell';
import { createDrawList, DrawList, Looks, NO_LOOKS, squareIndex, Tile } from '../../components/draw-list';
import type { FiredCue } from '../../engine/presentation/cues';
import type { World } from '../../engine/world';
import { gridOf } from '../../entities/grid-index';
import { GREY } from '../../geometry/shapes';
import type { Appearance } from '../looks/appearance';
import { MOST_TILED_SQUARES } from '../looks/well-measures';
import { createAtlas } from './block-atlas';
import { effectsOf } from './block-effects';
import { nudgeOf, type Nudge } from './event-place';
import { pixelSquares, tiledSquares, type Squares, type StageLayout } from './squares';
import { Stage } from './stage';
import { Surface } from './surface';

/** Paints a draw list and its effects. It holds no rules, and draws only when something has changed. */
export class BlockStage extends Stage {
  /** Moves the well, which is not the stage's to move. */
  onNudge: (nudge: Nudge) => void = () => undefined;
  private squares: Squares | null = null;
  private shown = createDrawList(0);
  private sweptAtMs = -Infinity;
  private layout: StageLayout = { columns: 0, fieldRows: 0, rows: 0, unit: 1, cellPx: 8 };
  private looks: Looks = NO_LOOKS;
  /** The hue that the falling piece had when it was last seen. */
  private pieceHue = 0;
  private atlas = createAtlas(this.layout.cellPx, this.appearance, this.looks);
  private atlasKey = '';

  static async create(appearance: ReadonlySignal<Appearance>): Promise<BlockStage> {
    const stage = new BlockStage(await Surface.create(), appearance);
    // The first picture compiles the shaders. That must not happen while a piece is falling.
    stage.arrange({ columns: 1, fieldRows: 1, rows: 1, unit: 1, cellPx: 8 });
    return stage;
  }

  arrange(layout: StageLayout): void {
    this.layout = layout;
    this.rebuild();
  }

  override dispose(): void {
    this.squares?.destroy();
    super.dispose();
    this.atlas.destroy();
  }

  protected rebuild(): void {
    const { columns, rows, fieldRows, unit, cellPx } = this.layout;
    const isTiled = columns * fieldRows <= MOST_TILED_SQUARES;
    const tilePx = isTiled ? cellPx : cellPx * unit;
    const [oldAtlas, key] = [this.atlas, JSON.stringify([tilePx, this.appearance, this.looks.hues, this.looks.marks])];
    if (key !== this.atlasKey) this.atlas = createAtlas(tilePx, this.appearance, this.looks);
    this.atlasKey = key;
    this.particles.clear();
    this.squares?.destroy();
    this.squares = (isTiled ? tiledSquares : pixelSquares)(this.layout, this.atlas, this.appearance.isHighContrast);
    this.scene.addChild(this.squares.view);
    const { shown } = this;
    this.shown = createDrawList(columns);
    this.copy(shown, true);
    this.surface.resize(columns * cellPx, rows * cellPx);
    this.surface.render(this.scene);
    if (oldAtlas !== this.atlas) oldAtlas.destroy();
  }

  paint(world: World, cues: readonly FiredCue[], nowMs: number): boolean {
    const looks = world.get(Looks);
    if (looks.placed !== this.looks.placed) {
      const needsAtlas = [looks, this.looks].some(({ placed, hues }) => placed.length + hues.length > 0);
      this.looks = { ...looks };
      if (needsAtlas) this.rebuild();
    }
    if (cues.length > 0 && this.appearance.effects !== 'off') this.addEffects(world, cues, nowMs);
    const squaresChanged = this.copy(this.appearance.skin?.joined?.(world) ?? world.get(DrawList));
    const effectsMoved = this.particles.update(nowMs, this.layout.cellPx, this.layout.rows, this.layout.unit);
    if (squaresChanged || effectsMoved) this.surface.render(this.scene);
    return effectsMoved;
  }

  private addEffects(world: World, cues: readonly FiredCue[], nowMs: number): void {
    const { tile, hue } = this.shown;
    const { x, y } = world.store(Position);
    const isFull = this.appearance.effects === 'full';
    const particles = effectsOf(cues, {
      atlas: this.atlas,
      grid: gridOf(world),
      width: this.layout.columns,
      height: this.layout.fieldRows,
      unit: this.layout.unit,
      isFull,
      msSinceSweep: nowMs - this.sweptAtMs,
      falling: world.all(Active).map((cell) => ({ x: x[cell], y: y[cell] })),
      hueAt: (at) => this.knownHue(tile[squareIndex(at.x, at.y)] ? hue[squareIndex(at.x, at.y)] : this.pieceHue),
    });
    for (const particle of particles) this.particles.add(particle, nowMs);
    if (particles.some(({ texture }) => texture === this.atlas.sweep)) this.sweptAtMs = nowMs;
    const nudge = isFull && nudgeOf(cues);
    if (nudge) this.onNudge(nudge);
  }

  private copy({ tile, hue, opacity, mark }: DrawList, isAllNew = false): boolean {
    const { tile: wasTile, hue: wasHue, opacity: wasOpacity, mark: wasMark } = this.shown;
    const { squares } = this;
    const { columns, rows } = this.layout;
    let changed = false;
    for (let x = 0; x < columns; x++) {
      for (let y = 0, at = squareIndex(x, 0); y < rows; y++, at++) {
        if (tile[at] === Tile.Falling) this.pieceHue = hue[at];
        const isAlike = hue[at] === wasHue[at] && opacity[at] === wasOpacity[at] && mark[at] === wasMark[at];
        if (isAlike && tile[at] === wasTile[at] && !isAllNew) continue;
        wasTile[at] = tile[at];
        wasHue[at] = hue[at];
        wasOpacity[at] = opacity[at];
        wasMark[at] = mark[at];
        squares?.dress(x, y, wasTile[at], this.knownHue(wasHue[at]), wasOpacity[at], wasMark[at]);
        changed = true;
      }
    }
    if (changed) squares?.finish?.();
    return changed;
  }

  /** One that there is no picture for is grey. */
  private knownHue(hue: number): number {
    return hue < this.atlas.ghosts.length ? hue : GREY;
  }
}
