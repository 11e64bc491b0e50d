// A smoke game of each kind in Firefox, whose replays must then verify in Node. It is optional: `npm run firefox`.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { firefox } from '@playwright/test';
import { expectScreen, openMenu, playFor, playUntil, startWith, topOut } from './driver';
import { serve } from './serve';

const site = await serve();
const folder = mkdtempSync(join(tmpdir(), 'cellfall-'));
// This channel drives an ordinary Firefox, not a build of Playwright's own.
const browser = await firefox.launch({ channel: 'moz-firefox', executablePath: process.env.FIREFOX_PATH });
try {
  const page = await browser.newPage({ baseURL: site.address });
  page.on('pageerror', (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  const verify = async () => {
    const path = join(folder, 'replay.json');
    writeFileSync(path, await page.evaluate(() => JSON.stringify(window.cellfall.game!.replay())));
    execFileSync(process.execPath, ['dist/cli/cellfall.js', 'verify', path], { stdio: 'inherit' });
  };
  console.log(`Firefox ${browser.version()}`);

  await startWith(page, { mode: 'marathon' });
  await playUntil(page, ({ lines }) => lines >= 12);
  await topOut(page);
  await verify();

  await openMenu(page);
  await page.keyboard.press('g');
  await page.getByRole('radio').last().click();
  await page.keyboard.press('Enter');
  await expectScreen(page, 'game');
  for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowRight']) {
    await page.keyboard.press(key, { delay: 400 });
    await page.keyboard.press('Space');
    await playFor(page, 7000);
  }
  await verify();
} finally {
  await browser.close();
  site.close();
  rmSync(folder, { recursive: true });
}
