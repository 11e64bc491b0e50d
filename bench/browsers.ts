// Opens a page in each of three browser engines. Each has what the jobs use of a Puppeteer page.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

import { createServer, type AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { launch } from 'puppeteer-core';
import { findBrowser } from '../scripts/find-browser.js';
import { findEngines } from '../scripts/find-engines.js';

const programs = findEngines();

async function withPuppeteer(options: object) {
  const browser = await launch({ defaultViewport: { width: 1000, height: 700 }, ...options });
  return { page: await browser.newPage(), version: await browser.version(), close: () => browser.close() };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  server.close();
  return port;
}

const WEBDRIVER_KEYS = {
  Enter: '\uE007',
  Escape: '\uE00C',
  End: '\uE010',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  KeyZ: 'z',
};

/** WebKitGTK speaks only the classic WebDriver protocol, and needs a screen. */
async function webKit() {
  const port = await freePort();
  const driver = spawn(programs['xvfb-run'], ['-a', programs.WebKitWebDriver, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-driver.pid!);
  process.once('exit', stop);
  driver.unref();
  let address = `http://127.0.0.1:${port}`;
  const ask = async (path: string, body?: object, method = body ? 'POST' : 'GET') => {
    const { value } = await (await fetch(address + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  for (let tries = 0; tries < 100 && !(await ask('/status').catch(() => null)); tries++) await setTimeout(200);
  const { sessionId, capabilities } = await ask('/session', { capabilities: {} });
  address += `/session/${sessionId}`;
  await ask('/window/rect', { width: 1000, height: 750 });
  const act = (...actions: object[]) => ask('/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
  const stroke = (type: string, key: string) => ({ type, value: WEBDRIVER_KEYS[key] ?? key });
  const page = {
    goto: (url: string) => ask('/url', { url }),
    reload: () => ask('/refresh', {}),
    evaluate: (run, ...args) => ask('/execute/sync', { script: `return (${run})(...arguments)`, args }),
    screenshot: async () => Buffer.from(await ask('/screenshot'), 'base64'),
    keyboard: { press: (key: string) => act(stroke('keyDown', key), stroke('keyUp', key)) },
  };
  return { page, version: `WebKitGTK ${capabilities.browserVersion}`, close: () => ask('', undefined, 'DELETE') };
}

/** One that this machine lacks is undefined. */
export const BROWSERS = {
  chromium: () => withPuppeteer({ executablePath: findBrowser(), args: ['--no-sandbox', '--disable-webgl'] }),
  firefox:
    programs['firefox-esr'] && (() => withPuppeteer({ browser: 'firefox', executablePath: programs['firefox-esr'] })),
  webkit: programs.WebKitWebDriver && programs['xvfb-run'] && webKit,
};
