import type { ReadonlySignal } from '@preact/signals';
import { Container, Rectangle, Sprite } from 'pixi.js';
import { LOOKS, PegDrawList } from '../../components/pegs/draw-list';
import type { FiredCue } from '../../engine/presentation/cues';
import type { World } from '../../engine/world';
import { BOARD } from '../../geometry/pegs/board';
import type { Appearance } from '../looks/appearance';
import { BLOCK_COLORS } from '../looks/peg-looks';
import { CloseUp } from './close-up';
import { createPegAtlas, MARGIN } from './peg-atlas';
import { pegEffectsOf } from './peg-effects';
import { Sheet } from './sheet';
import { Stage } from './stage';
import { Surface } from './surface';

const BLOCK = LOOKS.indexOf('block');

/** Paints the draw list of Pegs and its effects. It holds no rules. */
export class PegStage extends Stage {
  private atlas = createPegAtlas(this.appearance);
  private atlasAppearance = this.appearance;
  /** Blocks come in any shape and seldom move, so they are painted together, with smooth edges, on a canvas. */
  private readonly blocks = this.scene.addChild(new Sprite());
  private readonly things = this.scene.addChild(new Container<Sprite>());
  private readonly closeUp = new CloseUp();
  private pixelsPerMetre = 8;
  private paintedBlocks = '';
  private list = PegDrawList.create();

  private blockSheet: Sheet | null = null;

  static async create(appearance: ReadonlySignal<Appearance>): Promise<PegStage> {
    return new PegStage(await Surface.create(), appearance);
  }

  resize(pixelsPerMetre: number): void {
    this.pixelsPerMetre = pixelsPerMetre;
    this.rebuild();
  }

  paint(world: World, cues: readonly FiredCue[], nowMs: number): boolean {
    const level = this.appearance.effects;
    for (const particle of level === 'off' ? [] : pegEffectsOf(cues, this.atlas, level === 'full'))
      this.particles.add(particle, nowMs);
    const effectsMoved = this.particles.update(nowMs, this.pixelsPerMetre, BOARD.height);
    this.list = world.get(PegDrawList);
    const cameraMoves = this.closeUp.follow(level === 'off' ? null : this.list.closeUp, nowMs);
    this.pace = this.closeUp.pace;
    this.render();
    return effectsMoved || cameraMoves;
  }

  protected rebuild(): void {
    const oldAtlas = this.atlas;
    if (this.appearance !== this.atlasAppearance) this.atlas = createPegAtlas((this.atlasAppearance = this.appearance));
    this.paintedBlocks = '';
    this.particles.clear();
    for (const sprite of this.things.removeChildren()) sprite.destroy();
    this.surface.resize(BOARD.width * this.pixelsPerMetre, BOARD.height * this.pixelsPerMetre);
    this.render();
    if (oldAtlas !== this.atlas) oldAtlas.destroy();
  }

  private render(): void {
    const { count, look, x, y, width, height, angle, opacity } = this.list;
    const { things, pixelsPerMetre: scale } = this;
    const blocks: number[][] = [];
    let shown = 0;
    for (let at = 0; at < count; at++) {
      if (look[at] === BLOCK) {
        blocks.push([x[at], BOARD.height - y[at], width[at], height[at], angle[at]]);
        continue;
      }
      const sprite = things.children.at(shown++) ?? things.addChild(new Sprite({ anchor: 0.5 }));
      sprite.texture = this.atlas.looks[look[at]];
      sprite.position.set(x[at] * scale, (BOARD.height - y[at]) * scale);
      sprite.setSize(width[at] * scale * MARGIN, height[at] * scale * MARGIN);
      sprite.alpha = opacity[at];
    }
    for (let spare = shown; spare < things.children.length; spare++) things.children[spare].alpha = 0;
    this.paintBlocks(blocks);
    this.closeUp.aim(this.scene, scale);
    this.surface.render(this.scene);
  }

  private paintBlocks(blocks: readonly number[][]): void {
    const key = `${blocks.length}:${blocks.join()}`;
    if (key === this.paintedBlocks) return;
    this.paintedBlocks = key;
    const scale = this.pixelsPerMetre;
    const frame = new Rectangle(0, 0, BOARD.width * scale, BOARD.height * scale);
    const oldSheet = this.blockSheet;
    this.blockSheet = new Sheet(frame.width, frame.height);
    this.blocks.texture = this.blockSheet.add(frame, (context) => {
      Object.assign(context, { fillStyle: BLOCK_COLORS.face, strokeStyle: BLOCK_COLORS.edge, lineWidth: 0.04 });
      for (const [x, y, width, height, angle] of blocks) {
        context.setTransform(scale, 0, 0, scale, x * scale, y * scale);
        context.rotate((-angle * Math.PI) / 180);
        context.beginPath();
        context.roundRect(0.02 - width / 2, 0.02 - height / 2, width - 0.04, height - 0.04, 0.04);
        context.fill();
        context.stroke();
      }
    });
    this.blocks.visible = blocks.length > 0;
    oldSheet?.destroy();
  }
}
