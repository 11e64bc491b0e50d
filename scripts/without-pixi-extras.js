// Pixi brings masks, meshes, video, sprite sheets, events and filters unasked. The game draws only sprites.

/** Modules that only register such things. */
const EMPTIED = /pixi\.js\/lib\/((rendering|spritesheet)\/init|.*(browser|webworker)All)\.mjs$/;

/** What to cut from the modules that list them among the things that are needed. */
const CUTS = {
  'SharedSystems.mjs': /^ {2}(AlphaMaskPipe|StencilMaskPipe|GenerateTextureSystem|ExtractSystem),$/gm,
  'WebGLRenderer.mjs': /, GlMeshAdaptor, GlGraphicsAdaptor/,
  'unsafe-eval/init.mjs': /Object\.assign\((GpuUboSystem|ParticleBuffer)\.prototype[^;]*;/g,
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
