import { computed } from '@preact/signals';
import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import { LOOKS, PegDrawList } from '../../components/pegs/draw-list';
import type { GameEvent } from '../../engine/event';
import type { World } from '../../engine/world';
import { BOARD } from '../../rules/pegs/board';
import { BLOCK_COLORS, DISC_LOOKS } from '../art/peg-looks';
import { effectsLevel, paletteName } from '../state/looks';
import { Particles } from './particles';
import { createPegAtlas, MARGIN } from './peg-atlas';
import { pegEffectsOf } from './peg-effects';
import { Surface } from './surface';

const discLooks = computed(() => DISC_LOOKS[paletteName.value]);

const BLOCK = LOOKS.indexOf('block');

/** Paints the draw list of Pegs and its effects. It holds no rules. */
export class PegStage {
  private readonly surface: Surface;
  private atlas = createPegAtlas(discLooks.peek());
  private readonly scene = new Container();
  /** Blocks come in any shape and seldom move, so they are painted together, with smooth edges, on a canvas. */
  private readonly blocks = this.scene.addChild(new Sprite());
  private readonly things = this.scene.addChild(new Container<Sprite>());
  private readonly particles = new Particles();
  private pixelsPerMetre = 8;
  private paintedBlocks = '';
  private list = PegDrawList.create();

  static async create(): Promise<PegStage> {
    return new PegStage(await Surface.create());
  }

  private constructor(surface: Surface) {
    this.surface = surface;
    this.scene.addChild(this.particles.layer);
    surface.onRestored = () => this.resize(this.pixelsPerMetre);
    discLooks.subscribe((looks) => (this.atlas = createPegAtlas(looks)));
  }

  get canvas(): HTMLCanvasElement {
    return this.surface.canvas;
  }

  get isLost(): boolean {
    return this.surface.isLost;
  }

  resize(pixelsPerMetre: number): void {
    this.pixelsPerMetre = pixelsPerMetre;
    this.paintedBlocks = '';
    this.particles.clear();
    for (const sprite of this.things.removeChildren()) sprite.destroy();
    this.surface.resize(BOARD.width * pixelsPerMetre, BOARD.height * pixelsPerMetre);
    this.render();
  }

  /** Returns whether effects are still moving, so that another frame is needed. */
  paint(world: World, events: readonly GameEvent[], nowMs: number): boolean {
    const level = effectsLevel.peek();
    for (const particle of level === 'off' ? [] : pegEffectsOf(events, this.atlas, level === 'full'))
      this.particles.add(particle, nowMs);
    const effectsMoved = this.particles.update(nowMs, this.pixelsPerMetre, BOARD.height);
    this.list = world.get(PegDrawList);
    this.render();
    return effectsMoved;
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
    this.surface.render(this.scene);
  }

  private paintBlocks(blocks: readonly number[][]): void {
    const key = `${blocks.length}:${blocks.join()}`;
    if (key === this.paintedBlocks) return;
    this.paintedBlocks = key;
    const scale = this.pixelsPerMetre;
    const canvas = Object.assign(document.createElement('canvas'), {
      width: BOARD.width * scale,
      height: BOARD.height * scale,
    });
    const context = canvas.getContext('2d');
    if (!context) return;
    Object.assign(context, { fillStyle: BLOCK_COLORS.face, strokeStyle: BLOCK_COLORS.edge, lineWidth: 0.04 });
    for (const [x, y, width, height, angle] of blocks) {
      context.setTransform(scale, 0, 0, scale, x * scale, y * scale);
      context.rotate((-angle * Math.PI) / 180);
      context.beginPath();
      context.roundRect(0.02 - width / 2, 0.02 - height / 2, width - 0.04, height - 0.04, 0.04);
      context.fill();
      context.stroke();
    }
    const old = this.blocks.texture;
    this.blocks.texture = new Texture({ source: new CanvasSource({ resource: canvas }) });
    this.blocks.visible = blocks.length > 0;
    if (old !== Texture.EMPTY) old.destroy(true);
  }
}
