// A smoke game of each kind in Firefox, whose replays must then verify in Node. It is optional: `npm run firefox`.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { playFor, playUntil, topOut } from '../tests/browser/driver';
import { serve } from '../tests/browser/serve';

const site = await serve();
const folder = mkdtempSync(join(tmpdir(), 'cellfall-'));
const browser = await launch({
  browser: 'firefox',
  executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
});
try {
  const page = await browser.newPage();
  const go = async (key, screen: string) => {
    await page.keyboard.press(key);
    await page.waitForSelector(`[data-screen=${screen}]`);
  };
  const openMenu = async () => {
    await page.goto(site.address);
    await page.waitForSelector('[data-screen=menu]');
  };
  page.on('pageerror', (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  const verify = async () => {
    const path = join(folder, 'replay.json');
    writeFileSync(path, await page.evaluate(() => JSON.stringify(window.cellfall.game!.replay())));
    execFileSync(process.execPath, ['dist/cli/cellfall.js', 'verify', path], { stdio: 'inherit' });
  };
  console.log(await browser.version());

  await openMenu();
  await page.keyboard.press('o');
  await page.waitForSelector('.solo');
  await page.click('::-p-text(Marathon)');
  await go('Enter', 'game');
  await playUntil(page, ({ lines }) => lines >= 12);
  await topOut(page);
  await verify();

  await openMenu();
  await go('g', 'levels');
  await page.click('::-p-text(Mandala)');
  await go('Enter', 'game');
  for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowRight']) {
    await page.keyboard.press(key, { delay: 400 });
    await page.keyboard.press(' ');
    await playFor(page, 7000);
  }
  await verify();
} finally {
  await browser.close();
  site.close();
  rmSync(folder, { recursive: true });
}
