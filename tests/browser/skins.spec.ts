import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { zipSync } from 'fflate';
import {
  answer,
  button,
  downloadBy,
  dropFile,
  expectScreen,
  go,
  openMenu,
  playFor,
  storeSettings,
  tap,
} from './driver';
import { expect, test } from './fixtures';
import { dropFiles, stripOf, tilesSeenIn, wavOf } from './media';

const LEVEL = {
  format: 'cellfall-level',
  version: 1,
  name: 'Tiles',
  board: ['X.IIII....'],
  supply: { queue: 'ZT', count: 9 },
};

async function openSkins(page: Page) {
  await page.goto('#/settings');
  await page.getByRole('radio', { name: 'Skins' }).check();
}

test('a strip of either layout is previewed, dresses the well, trays and editor, and goes with a backup', async ({
  page,
  browser,
  site,
}) => {
  await openMenu(page);
  await dropFile(page, 'level.json', JSON.stringify({ ...LEVEL, targets: ['*.........'] }));
  await expectScreen(page, 'levels');
  await go(page, 'Enter', 'game');
  // Where X, Z, I and T are in each.
  for (const [name, strip, [x, z, i, t]] of [
    ['nine.webp', await stripOf(page, 9, 16, 16, 'image/webp'), [0, 2, 6, 8]],
    ['twelve.png', await stripOf(page, 12, 90, 93), [8, 0, 4, 6]],
  ] as const) {
    await dropFiles(page, { [name]: strip });
    await expect(page.locator('.dialog .skin-preview')).toBeVisible();
    await answer(page, 'Use this skin');
    await button(page, 'Resume').click();
    await expect.poll(() => tilesSeenIn(page, '.picture')).toEqual([x, z, i].sort());
    expect(await tilesSeenIn(page, '.next .piece-art')).toEqual([t]);
  }
  await openMenu(page);
  await go(page, 'v', 'levels');
  await go(page, 'e', 'editor');
  await expect.poll(() => tilesSeenIn(page, '.canvas')).toEqual([4, 8]);

  await dropFiles(page, { 'holiday.jpg': await stripOf(page, 2, 300, 300, 'image/jpeg') });
  await expect(page.getByRole('dialog')).toContainText('“holiday.jpg” is 600 × 300 pixels');
  await expect(page.locator('.skin-layout')).toHaveCount(2);
  await answer(page, 'Put it behind the well');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goto('#/settings');
  await page.getByRole('radio', { name: 'Saves' }).check();
  const backup = readFileSync(await downloadBy(page, 'Export everything'), 'utf8');

  const other = await (await browser.newContext({ baseURL: site })).newPage();
  await openSkins(other);
  await dropFile(other, 'backup.json', backup);
  await other.locator('.dialog .primary').click();
  for (const name of ['twelve', 'holiday']) await expect(other.getByRole('radio', { name })).toBeChecked();
  await expect(other.getByRole('radio', { name: 'nine' })).toBeVisible();
  await expect(other.locator('.well-slot')).toHaveAttribute('style', /--backdrop.*blob:/);
  await other.context().close();
});

test('a pack’s sounds are listed and played from their onset, and a bad file changes nothing', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.samples = [];
    AudioBufferSourceNode.prototype.start = function (at, from) {
      if (from !== undefined)
        window.samples.push([
          Math.round(this.buffer!.duration * 10),
          Math.round(from * 100),
          at! <= this.context.currentTime,
        ]);
      start.call(this, at, from);
    };
  });
  await storeSettings(page, { musicMode: false });
  const [ogg, mp3] = ['ogg', 'mp3'].map((kind) => readFileSync(`tests/fixtures/tone.${kind}`));
  const pack = {
    'Pack/01 SFX_Hard-Drop.WAV': wavOf(0.5, 0.1),
    'Pack/hold.ogg': ogg,
    'Pack/crumbled.wav': wavOf(0.1),
    '__MACOSX/._move.wav': mp3.subarray(0, 9),
    'read me.txt': ogg,
    'music.wav': wavOf(11),
    'theme.wav': new Uint8Array(3e6),
  };
  await dropFiles(page, { 'Arcade.zip': zipSync(pack) });
  const matched = page.locator('[data-matched=true]');
  await expect(matched).toHaveText([/^hard drop✓ 01 SFX/, /^hold✓/, 'Pack/crumbled.wav']);
  await expect(page.locator('.notices')).toContainText('Left out as too long: music.wav, theme.wav.');
  await dropFiles(page, { 'Move (1).mp3': mp3 });
  await expect(matched).toHaveCount(4);

  const strip = await stripOf(page, 9, 30);
  const vast = Buffer.from(strip);
  vast.writeUInt32BE(9_000_000, 16);
  for (const [name, data, cause] of [
    ['cut.zip', zipSync(pack).subarray(0, 2000), '“cut.zip” is damaged'],
    ['noise.zip', zipSync({ 'move.wav': wavOf(0.1), 'lock.ogg': strip }), '“lock.ogg” is damaged'],
    ['vast.zip', zipSync({ 'go.wav': new Uint8Array(3e6) }), '“go.wav” is too large: the limit is 2 MB'],
    ['long.wav', wavOf(11), '“long.wav” is too long'],
    ['cut.png', strip.subarray(0, strip.length / 2), '“cut.png” is damaged'],
    ['vast.png', vast, '“vast.png” is too large'],
  ] as const) {
    await dropFiles(page, { [name]: data });
    await expect(page.locator('.notices')).toContainText(cause);
  }
  await page.reload();
  await expect(matched).toHaveCount(4);
  await expect(page.locator('.media-choice :checked + span')).toHaveText(['Cellfall’s', 'Arcade']);

  await expect(async () => {
    await matched.nth(1).click();
    expect(await page.evaluate(() => window.samples.splice(0))).toContainEqual([5, 10, true]);
  }).toPass();
  await go(page, 'Escape', 'menu');
  await go(page, 'Enter', 'game');
  await playFor(page, 100);
  await page.evaluate(() => window.samples.splice(0));
  for (const key of ['ArrowUp', ' ']) await tap(page, key);
  await playFor(page, 100);
  expect(await page.evaluate(() => window.samples)).toEqual([[5, 10, true]]);
});
