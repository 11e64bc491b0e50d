import type { Page } from '@playwright/test';

/** From the next load on, `window.meter` counts the page's draw calls and the frames that it asks for. */
export function installMeter(page: Page) {
  return page.addInitScript(() => {
    const ask = window.requestAnimationFrame.bind(window);
    const meter = (window.meter = { draws: 0, asked: 0, ask, scriptMs: 0 });
    window.requestAnimationFrame = (callback) => {
      meter.asked++;
      return ask((timeMs) => {
        const startMs = performance.now();
        callback(timeMs);
        // The renders of Preact that the frame set off come before this.
        queueMicrotask(() => (meter.scriptMs += performance.now() - startMs));
      });
    };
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
    for (let frame = 0; frame < frames; frame++) await new Promise(ask);
    const moving = document.getAnimations().filter(({ playState }) => playState === 'running').length;
    return window.meter.draws - draws + (window.meter.asked - asked) + moving;
  }, frames);
}

export function hidePage(page: Page) {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
}

/** Clears a quad from a nearly full well again and again, and gives each frame's script time and draw calls. */
export function framesOfQuads(page: Page, quads: number) {
  return page.evaluate(async (quads) => {
    const { meter } = window;
    const game = window.cellfall.game!;
    const full = game.snapshot();
    const frames: { scriptMs: number; draws: number }[] = [];
    for (let quad = 0; quad < quads; quad++) {
      game.restore(full);
      game.press('hard-drop');
      game.release('hard-drop');
      for (const untilMs = performance.now() + 500; performance.now() < untilMs;) {
        const { scriptMs, draws } = meter;
        await new Promise(meter.ask);
        frames.push({ scriptMs: meter.scriptMs - scriptMs, draws: meter.draws - draws });
      }
      if (game.view().lines !== 4) throw new Error('No quad was cleared.');
    }
    return frames;
  }, quads);
}
