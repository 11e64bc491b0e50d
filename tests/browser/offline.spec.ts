import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test as base } from '@playwright/test';
import sirv from 'sirv';
import { fixture } from '../support/fixtures';
import { button, dropFile, expectScreen, pauseMenu, playFor, startGame, view } from './driver';
import { tour } from './tour';

/** A server of the test's own, which can stop or bring out a new release. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures that this needs from the pattern.
  host: async ({}, use) => {
    const serve = sirv('dist/site');
    const host = { release: 1, url: '', stop: () => void (server.closeAllConnections(), server.close()) };
    const server = createServer((request, response) => {
      if (request.url !== '/sw.js') return serve(request, response);
      response.setHeader('Content-Type', 'text/javascript').end(`${readFileSync('dist/site/sw.js')}// ${host.release}`);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use(Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/` }));
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

// No media features are emulated. Undoing that as two tabs reload at once crashes Chromium's debugger, and the page with it.
test.use({ serviceWorkers: 'allow', colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null });

async function sizeOfImage(src: string) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return [image.width, image.height];
}

async function visit(page) {
  await page.goto('./');
  // It has the whole site to download first.
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');
}

async function askToImport(page) {
  await dropFile(page, 'backup.json', JSON.stringify(fixture('formats/backup-1.json')));
  await expect(page.getByRole('dialog', { name: 'Import this backup?' })).toBeVisible();
}

test('after one visit it can be installed, and every screen works with the server gone', async ({
  page,
  context,
  host,
}) => {
  test.slow();
  await visit(page);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  // A test's profile is a private one, from which nothing is ever installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  // The headless shell installs nothing and so reports nothing. These are the facts that a full browser goes by.
  const { errors, data } = await browser.send('Page.getAppManifest');
  const manifest = JSON.parse(data!);
  expect([errors, manifest]).toMatchObject([[], { name: 'Cellfall', start_url: './', display: 'standalone' }]);
  for (const side of [192, 512]) {
    const { src } = manifest.icons.find(({ sizes }) => sizes === `${side}x${side}`);
    expect(await page.evaluate(sizeOfImage, src)).toEqual([side, side]);
  }
  await browser.send('Network.clearBrowserCache');
  host.stop();
  const failed: string[] = [];
  context.on(
    'requestfailed',
    (request) => request.failure()?.errorText.includes('ABORTED') || failed.push(request.url()),
  );
  await tour(page, { language: 'fi' }, async () => undefined);
  await page.goto('#/workbench');
  await page.getByRole('button', { name: 'Kirjoita järjestelmä' }).first().click();
  await expect(page.getByRole('log')).toContainText('A gust');
  await expect(page.locator('.cm-content')).toContainText('breeze');
  // Only a server can say whether it has rooms.
  expect(new Set(failed)).toEqual(new Set([`${host.url}host.json`]));
});

test('an update waits until no tab has a game in play', async ({ page, context, host }) => {
  await visit(page);
  await startGame(page);
  await page.keyboard.press('Space');
  const { board } = await playFor(page, 2);
  // Both tabs fetch the Continue row now. Under a debugger, a fetch that meets the change of worker stops it for minutes.
  await page.keyboard.press('p');
  await button(page, 'Menu').click();
  const other = await context.newPage();
  await other.goto('./');
  await expect(button(other, 'Continue')).toBeVisible();
  await button(page, 'Continue').click();
  await expect(pauseMenu(page)).toBeVisible();

  host.release++;
  const isWaiting = () =>
    other.evaluate(async () => (await (await navigator.serviceWorker.ready).update()).waiting !== null);
  await expect.poll(isWaiting).toBe(true);
  for (const [key, screen] of [
    ['l', 'leaderboard'],
    ['Escape', 'menu'],
  ]) {
    await other.keyboard.press(key);
    await expectScreen(other, screen);
  }
  // Longer than a menu waits before it lets an update take over.
  await other.waitForTimeout(1500);
  expect([await isWaiting(), (await view(page)).board]).toEqual([true, board]);

  // A dialog holds the other tab back, since Chromium's debugger can crash when two reload at once.
  await askToImport(other);
  await page.bringToFront();
  await Promise.all([page.waitForEvent('load'), button(page, 'Menu').click()]);
  await expect(button(page, 'Continue')).toBeVisible();
  await other.bringToFront();
  await Promise.all([other.waitForEvent('load'), button(other, 'Cancel').click()]);
  await expect(button(other, 'Continue')).toBeVisible();
  expect(await isWaiting()).toBe(false);
});

test('an update that comes while a dialog is open takes over when that closes @long', async ({ page, host }) => {
  await visit(page);
  await askToImport(page);
  host.release++;
  const isWaiting = () =>
    page.evaluate(async () => (await (await navigator.serviceWorker.ready).update()).waiting !== null);
  await expect.poll(isWaiting).toBe(true);
  await Promise.all([page.waitForEvent('load'), button(page, 'Cancel').click()]);
  expect(await isWaiting()).toBe(false);
});
