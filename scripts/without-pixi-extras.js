/** Pixi brings masks, video, sprite sheets, events and filters unasked. The game uses none of them. */
export const withoutPixiExtras = {
  name: 'without-pixi-extras',
  apply: 'build',
  enforce: 'pre',
  load: (id) => (/pixi\.js\/lib\/((rendering|spritesheet)\/init|.*(browser|webworker)All)\.mjs$/.test(id) ? '' : null),
};
