import type { Page } from '@playwright/test';

/** From the next load on, `window.meter` counts the page's draw calls, and lists the ids of the frames that it asks for. */
export function installMeter(page: Page) {
  return page.addInitScript(() => {
    const ask = window.requestAnimationFrame.bind(window);
    const meter = (window.meter = { draws: 0, asked: [] as number[], ask });
    window.requestAnimationFrame = (callback) => meter.asked[meter.asked.push(ask(callback)) - 1];
    const { prototype } = WebGL2RenderingContext;
    for (const name of ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced']) {
      const draw = prototype[name];
      prototype[name] = function (...args) {
        meter.draws++;
        return draw.apply(this, args);
      };
    }
  });
}

/** How much is drawn, asked for or animated in some frames. */
export function activityIn(page: Page, frames: number) {
  return page.evaluate(async (frames) => {
    const { draws, asked, ask } = window.meter;
    asked.length = 0;
    for (let frame = 0; frame < frames; frame++) await new Promise(ask);
    const moving = document.getAnimations().filter(({ playState }) => playState === 'running').length;
    return window.meter.draws - draws + asked.length + moving;
  }, frames);
}

export function hidePage(page: Page) {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
}

/** Clears a quad from a nearly full well again and again, and gives each frame's draw calls. */
export function framesOfQuads(page: Page, quads: number) {
  return page.evaluate(async (quads) => {
    const { meter } = window;
    const game = window.cellfall.game!;
    const full = game.snapshot();
    const frames: number[] = [];
    for (let quad = 0; quad < quads; quad++) {
      game.restore(full);
      game.press('hard-drop');
      game.release('hard-drop');
      for (const untilMs = performance.now() + 500; performance.now() < untilMs;) {
        const { draws } = meter;
        await new Promise(meter.ask);
        frames.push(meter.draws - draws);
      }
      if (game.view().lines !== 4) throw new Error('No quad was cleared.');
    }
    return frames;
  }, quads);
}
