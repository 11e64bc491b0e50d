// Pixi brings masks, meshes, video, sprite sheets, events, filters and WebGPU unasked. The game draws only sprites, by WebGL or canvas.

/** Modules that only register such things. */
const EMPTIED = /pixi\.js\/lib\/((rendering|spritesheet)\/init|.*(browser|webworker)All)\.mjs$/;

/** The lines of a table of texture formats, but for the two of eight bits a channel that a canvas has. */
const OTHER_FORMATS = /^ +(?!(rgba|bgra)8unorm:)"?[\w-]+"?: (gl|extensions)\.[\w.]+,?$/gm;

/** What to cut from the modules that list them among the things that are needed. */
const CUTS = {
  'SharedSystems.mjs':
    /^ {2}((Alpha|Stencil)MaskPipe|(GenerateTexture|Extract|Hello|TextureGC|RenderableGC)System),$/gm,
  'WebGLRenderer.mjs': /, GlMeshAdaptor, GlGraphicsAdaptor|^ {2}Gl(Ubo|BackBuffer|Stencil)System,$/gm,
  'GlTextureSystem.mjs': /^ {6}(video|compressed|cube): [\w()]+,?$/gm,
  'mapFormatToGlInternalFormat.mjs': OTHER_FORMATS,
  'mapFormatToGlFormat.mjs': OTHER_FORMATS,
  'mapFormatToGlType.mjs': OTHER_FORMATS,
  // The program's own error is still logged.
  'logProgramError.mjs': /^ +logPrettyShaderError\(.*/gm,
  'DefaultShader.mjs': /const gpuProgram = [^;]*;|gpuProgram,/g,
  'shader/Shader.mjs': /gpuProgram = GpuProgram\.from\(gpu\);/,
  'unsafe-eval/init.mjs': /Object\.assign\((\w*UboSystem|ParticleBuffer)\.prototype[^;]*\}\);/g,
  // These two would need eval, and unsafe-eval/init.mjs replaces them.
  'GlUniformGroupSystem.mjs': /return generateUniformsSync\(.*/,
  'GlShaderSystem.mjs': /return generateShaderSyncCode\(.*/,
  'logging/deprecation.mjs': /(?<=^const deprecation = \(\(.*\) => \{$)[^]*?(?=^\}\);)/m,
  // A colour must then be given as a number.
  'color/Color.mjs': /^(import .* from 'colord|extend\(\[namesPlugin).*$/gm,
};

/** Methods that serve only textures to render to, masks, filters, blending, measuring and reordering. They now throw. */
const UNUSED_METHODS = {
  'RenderGroupPipe.mjs': '_addRenderableCacheAsTexture _executeCacheAsTexture',
  'TexturePool.mjs':
    'createTexture getOptimalTexture getAlignedTexture _getTexture getOptimalSize getSameSizeTexture returnTexture',
  'CanvasPool.mjs': '_createCanvasAndContext getOptimalCanvasAndContext getOptimalSize returnCanvasAndContext',
  'effectsMixin.mjs': 'addEffect removeEffect setMask',
  'TextureMatrix.mjs': 'multiplyUvs',
  'container/RenderGroup.mjs': 'enableCacheAsTexture getChildren _getChildren',
  'RenderTargetSystem.mjs': 'copyToTexture copyDepthTexture ensureDepthStencil',
  'GlRenderTargetAdaptor.mjs':
    'copyToTexture copyDepthTexture _initColor _resizeColor _attachMsaaDepthStencil _attachDepthStencilTexture _setDrawBuffers _clearEachAttachment _initStencil _resizeStencil _initDepth',
  'GlTextureSystem.mjs': 'generateCanvas getPixels _initEmptyTexture3D _initEmptyTextureCube getMsaaRenderBuffer',
  'GlShaderSystem.mjs': 'bindUniformBlock',
  'glUploadBufferImageResource.mjs': 'upload',
  'BlendModePipe.mjs': '_beginAdvancedBlendMode _ensureFilterEffect',
  'childrenHelperMixin.mjs': 'addChildAt swapChildren reparentChildAt setChildIndex replaceChild',
  'getFastGlobalBoundsMixin.mjs': 'getFastGlobalBounds _getGlobalBoundsRecursive',
  'getGlobalMixin.mjs': 'getGlobalAlpha getGlobalTransform getGlobalTint',
  'measureMixin.mjs': 'getLocalBounds getBounds',
  'findMixin.mjs': 'getChildByLabel getChildrenByLabel',
  'container/Container.mjs': 'updateTransform',
  'Rectangle.mjs': 'strokeContains intersects',
  'Matrix.mjs': 'decompose setTransform',
  'Color.mjs': 'isColorLike',
  'bounds/Bounds.mjs': 'addFrame applyMatrix addVertexData addBoundsMask',
  'RenderTarget.mjs': '_createDepthStencilTexture',
  'GlBufferSystem.mjs': 'bindBufferRange bindBufferBase',
};

const method = (name) => new RegExp(`^( {2}(?:static )?${name})\\(.*\\) \\{$[^]*?^ {2}\\}`, 'm');

function editsOf(id) {
  const isFor = ([file]) => id.includes('/pixi.js/') && id.endsWith(`/${file}`);
  const cuts = Object.entries(CUTS)
    .filter(isFor)
    .map(([, cut]) => [cut, '']);
  const names = Object.entries(UNUSED_METHODS)
    .filter(isFor)
    .flatMap(([, list]) => list.split(' '));
  return [...cuts, ...names.map((name) => [method(name), '$1() { throw new Error("This was cut from Pixi."); }'])];
}

export const withoutPixiExtras = {
  name: 'without-pixi-extras',
  apply: 'build',
  enforce: 'pre',
  load: (id) => (EMPTIED.test(id) ? '' : null),
  transform(code, id) {
    const edits = editsOf(id);
    const lost = edits.find(([pattern]) => code.search(pattern) < 0);
    if (lost) this.error(`This module of Pixi has changed. Bring the cuts up to date: ${lost[0]}`);
    return edits.length > 0 ? edits.reduce((edited, edit) => edited.replace(...edit), code) : null;
  },
};
