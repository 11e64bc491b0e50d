import 'pixi.js/unsafe-eval'; // Despite its name, this is what lets Pixi run without eval.
import {
  AbstractRenderer,
  BackgroundSystem,
  BatcherPipe,
  BlendModePipe,
  ColorMaskPipe,
  GCSystem,
  GlBatchAdaptor,
  GlBufferSystem,
  GlColorMaskSystem,
  GlContextSystem,
  GlEncoderSystem,
  GlGeometrySystem,
  GlLimitsSystem,
  GlobalUniformSystem,
  GlRenderTargetSystem,
  GlShaderSystem,
  GlStateSystem,
  GlTextureSystem,
  GlUniformGroupSystem,
  RendererType,
  RenderGroupPipe,
  RenderGroupSystem,
  SchedulerSystem,
  SpritePipe,
  ViewSystem,
  type WebGLOptions,
  type WebGLPipes,
} from 'pixi.js';

/** Pixi's own parts don't fit the types that it declares for them. */
const named = (part: { extension: { name: string } }): { name: string; value: never } => ({
  name: part.extension.name,
  value: part as never,
});

/**
 * Pixi's WebGL renderer with only the parts that draw sprites, in the order that `WebGLRenderer` has them. That one also
 * brings masks, meshes and reading pixels back, which would put the first download over its limit.
 */
export function createSpriteRenderer(): AbstractRenderer<WebGLPipes, WebGLOptions> {
  return new AbstractRenderer({
    name: 'webgl',
    type: RendererType.WEBGL,
    systems: [
      BackgroundSystem,
      ViewSystem,
      GCSystem,
      SchedulerSystem,
      GlobalUniformSystem,
      RenderGroupSystem,
      GlContextSystem,
      GlLimitsSystem,
      GlBufferSystem,
      GlTextureSystem,
      GlRenderTargetSystem,
      GlGeometrySystem,
      GlUniformGroupSystem,
      GlShaderSystem,
      GlEncoderSystem,
      GlStateSystem,
      GlColorMaskSystem,
    ].map(named),
    renderPipes: [BlendModePipe, BatcherPipe, SpritePipe, RenderGroupPipe, ColorMaskPipe].map(named),
    renderPipeAdaptors: [named(GlBatchAdaptor)],
  });
}
