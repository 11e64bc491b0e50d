import type { Page } from '@playwright/test';

/** Returns what counts all that the page could leak, after a collection of its garbage. Call it before the page loads. */
export async function watchHoldings(page: Page) {
  await page.addInitScript(() => {
    const held = (window.held = { textures: 0, buffers: 0, webGlContexts: 0, audioContexts: 0, physicsWorlds: 0 });
    const count = (owner, method: string, name: string, step: number, counts?) => {
      const original = owner[method];
      owner[method] = function (...args) {
        if (counts?.(args[0]) ?? true) held[name] += step;
        return original.apply(this, args);
      };
    };
    for (const [thing, name] of [
      ['Texture', 'textures'],
      ['Buffer', 'buffers'],
    ]) {
      count(WebGL2RenderingContext.prototype, `create${thing}`, name, 1);
      count(WebGL2RenderingContext.prototype, `delete${thing}`, name, -1);
    }
    count(HTMLCanvasElement.prototype, 'getContext', 'webGlContexts', 1, (type) => type.startsWith('webgl'));
    window.AudioContext = new Proxy(AudioContext, { construct: (Real) => (held.audioContexts++, new Real()) });

    // Each physics world has one queue of events.
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const { module, instance } = await instantiate(...args);
      const exports = { ...instance.exports };
      count(exports, 'raweventqueue_new', 'physicsWorlds', 1);
      count(exports, '__wbg_raweventqueue_free', 'physicsWorlds', -1);
      return { module, instance: { exports } };
    };
  });
  const browser = await page.context().newCDPSession(page);
  await browser.send('Performance.enable');

  return async () => {
    await browser.send('HeapProfiler.collectGarbage');
    const { metrics } = await browser.send('Performance.getMetrics');
    const metric = (wanted: string) => metrics.find(({ name }) => name === wanted)!.value;
    return {
      ...(await page.evaluate(() => window.held)),
      listeners: metric('JSEventListeners'),
      audioNodes: metric('AudioHandlers'),
      domNodes: metric('Nodes'),
      heapMegabytes: Math.round(metric('JSHeapUsedSize') / 1e5) / 10,
    };
  };
}
