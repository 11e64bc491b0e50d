import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { playFor } from './driver';

/** The gzipped bytes of script that a first visit needs for a menu that answers, and has loaded by the first falling piece. */
export async function weighScripts(page: Page, address: string) {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => void (response.url().endsWith('.js') && scripts.push(response.body())));
  const weigh = async () => (await Promise.all(scripts)).reduce((bytes, body) => bytes + gzipSync(body).length, 0);

  // Whatever the page itself does not name is held back, to show that the menu can do without it.
  const html = await (await page.request.get(address)).text();
  let letThrough = () => {};
  const answered = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route('**/*.js', async (route) => {
    if (!html.includes(route.request().url().split('/').at(-1)!)) await answered;
    await route.continue();
  });
  await page.goto(address);
  await page.getByRole('button', { name: 'Mute' }).click();
  await page.getByText('Sound off').waitFor();
  await page.keyboard.press('m');
  await page.getByRole('button', { name: 'Play' }).focus();
  const menu = await weigh();
  letThrough();

  await page.locator('.demo').waitFor();
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => document.documentElement.dataset.screen === 'game' && window.cellfall.game);
  await playFor(page, 200);
  return { menu, firstPiece: await weigh() };
}
