// Pixi brings masks, meshes, video, sprite sheets, events, filters and WebGPU unasked. The game draws only sprites, by WebGL or canvas.

/** Modules that only register such things. */
const EMPTIED = /pixi\.js\/lib\/((rendering|spritesheet)\/init|.*(browser|webworker)All)\.mjs$/;

/** What to cut from the modules that list them among the things that are needed. */
const CUTS = {
  'SharedSystems.mjs':
    /^ {2}((Alpha|Stencil)MaskPipe|(GenerateTexture|Extract|Hello|TextureGC|RenderableGC)System),$/gm,
  'WebGLRenderer.mjs': /, GlMeshAdaptor, GlGraphicsAdaptor|^ {2}Gl(Ubo|BackBuffer|Stencil)System,$/gm,
  'GlTextureSystem.mjs': /^ {6}(video|compressed): \w+,?$/gm,
  'DefaultShader.mjs': /const gpuProgram = [^;]*;|gpuProgram,/g,
  'shader/Shader.mjs': /gpuProgram = GpuProgram\.from\(gpu\);/,
  'unsafe-eval/init.mjs': /Object\.assign\((\w*UboSystem|ParticleBuffer)\.prototype[^;]*\}\);/g,
  // These two would need eval, and unsafe-eval/init.mjs replaces them.
  'GlUniformGroupSystem.mjs': /return generateUniformsSync\(.*/,
  'GlShaderSystem.mjs': /return generateShaderSyncCode\(.*/,
  'color/Color.mjs': /^(import namesPlugin|extend\(\[namesPlugin).*$/gm,
};

export const withoutPixiExtras = {
  name: 'without-pixi-extras',
  apply: 'build',
  enforce: 'pre',
  load: (id) => (EMPTIED.test(id) ? '' : null),
  transform(code, id) {
    const [, cut] = Object.entries(CUTS).find(([file]) => id.includes('/pixi.js/') && id.endsWith(`/${file}`)) ?? [];
    if (cut && code.search(cut) < 0) this.error('This module of Pixi has changed. Bring the cuts up to date.');
    return cut ? code.replace(cut, '') : null;
  },
};
