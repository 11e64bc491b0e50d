import type { ReadonlySignal } from '@preact/signals';
import { Container, Sprite } from 'pixi.js';
import { Active, Position } from '../../components/cell';
import { DrawList, Looks, Mark, NO_LOOKS, OPAQUE, squareIndex, Tile, USUAL_HUES } from '../../components/draw-list';
import type { FiredCue } from '../../engine/presentation/cues';
import type { World } from '../../engine/world';
import { gridOf } from '../../entities/grid-index';
import { GREY } from '../../geometry/shapes';
import type { Appearance } from '../looks/palette';
import { createAtlas } from './block-atlas';
import { effectsOf } from './block-effects';
import { nudgeOf, type Nudge } from './event-place';
import { Stage } from './stage';
import { Surface } from './surface';

interface StageLayout {
  readonly columns: number;
  readonly fieldRows: number;
  /** The field's rows and those shown above it. */
  readonly rows: number;
  /** A whole number of device pixels. */
  readonly cellPx: number;
}

const CHANNELS = ['tile', 'hue', 'opacity', 'mark'] as const;

/** Paints a draw list and its effects. It holds no rules, and draws only when something has changed. */
export class BlockStage extends Stage {
  /** Moves the well, which is not the stage's to move. */
  onNudge: (nudge: Nudge) => void = () => undefined;
  private readonly squares = this.scene.addChild(new Container<Sprite>());
  private readonly shown = DrawList.create();
  private sweptAtMs = -Infinity;
  private layout: StageLayout = { columns: 0, fieldRows: 0, rows: 0, cellPx: 8 };
  private looks: Looks = NO_LOOKS;
  /** The hue that the falling piece had when it was last seen. */
  private pieceHue = 0;
  private atlas = createAtlas(this.layout.cellPx, this.appearance, this.looks);
  private atlasKey = '';

  static async create(appearance: ReadonlySignal<Appearance>): Promise<BlockStage> {
    const stage = new BlockStage(await Surface.create(), appearance);
    // The first picture compiles the shaders. That must not happen while a piece is falling.
    stage.arrange({ columns: 1, fieldRows: 1, rows: 1, cellPx: 8 });
    return stage;
  }

  arrange(layout: StageLayout): void {
    this.layout = layout;
    this.rebuild();
  }

  override dispose(): void {
    super.dispose();
    this.atlas.destroy();
  }

  protected rebuild(): void {
    const { columns, rows, cellPx } = this.layout;
    const [oldAtlas, key] = [this.atlas, JSON.stringify([cellPx, this.appearance, this.looks.hues, this.looks.marks])];
    if (key !== this.atlasKey) this.atlas = createAtlas(cellPx, this.appearance, this.looks);
    this.atlasKey = key;
    this.particles.clear();
    for (const sprite of this.squares.removeChildren()) sprite.destroy();
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++) {
        this.squares.addChild(new Sprite({ x: x * cellPx, y: (rows - 1 - y) * cellPx }));
        this.dress(x, y);
      }
    }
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
    const squaresChanged = this.copy(world.get(DrawList));
    const effectsMoved = this.particles.update(nowMs, this.layout.cellPx, this.layout.rows);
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

  private copy(list: DrawList): boolean {
    const { shown, layout } = this;
    let changed = false;
    for (let y = 0; y < layout.rows; y++) {
      for (let x = 0; x < layout.columns; x++) {
        const square = squareIndex(x, y);
        if (list.tile[square] === Tile.Falling) this.pieceHue = list.hue[square];
        if (CHANNELS.every((channel) => shown[channel][square] === list[channel][square])) continue;
        for (const channel of CHANNELS) shown[channel][square] = list[channel][square];
        this.dress(x, y);
        changed = true;
      }
    }
    return changed;
  }

  /** One that there is no picture for is grey. */
  private knownHue(hue: number): number {
    return hue < this.atlas.ghosts.length ? hue : GREY;
  }

  private dress(x: number, y: number): void {
    const { atlas, layout } = this;
    const sprite = this.squares.children[y * layout.columns + x];
    const [tile, hue, opacity, mark] = CHANNELS.map((channel) => this.shown[channel][squareIndex(x, y)]);
    if (tile === Tile.Empty || opacity === 0) {
      sprite.texture = atlas.empty;
      sprite.alpha = y < layout.fieldRows ? 1 : 0;
      return;
    }
    sprite.texture = (tile === Tile.Ghost ? atlas.ghosts : (atlas.tiles.at(mark) ?? atlas.tiles[Mark.None]))[
      this.knownHue(hue)
    ];
    const glows = hue >= USUAL_HUES && this.looks.hues.at(hue - USUAL_HUES)?.glows;
    // The stack is a shade dimmer, so that the falling piece stands out from cells of its own colour.
    sprite.alpha = ((tile === Tile.Locked && !glows && !this.appearance.isHighContrast ? 0.88 : 1) * opacity) / OPAQUE;
  }
}
