import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { createServer } from 'vite';
import { dropFile } from './driver';

/** A language with a few words of its own, under a code that is kept for private use. The rest it borrows. */
const FOLDER = {
  'player.ts': `
    import { translate } from '../../engine/presentation/words';
    import { playerEnglish } from '../en/player';
    export const player = {
      ...playerEnglish,
      say: (words) => translate(words, 'qaa', { Score: 'Zibs', 'Score / {0}': '{0} zibs' }),
      cover: { ...playerEnglish.cover, start: 'Blorp' },
    };`,
  'site.ts': `
    import { wordAllowed } from '../../engine/params';
    import { site as finnish } from '../fi/site';
    import { player } from './player';
    const allowed = { range: (min, max) => min + ' zu ' + max };
    export const site = {
      ...finnish,
      core: { ...finnish.core, ...player, menu: { ...finnish.core.menu, play: 'Blorp' } },
      problems: { ...finnish.problems, badValue: (_, must, got) => 'Nix ' + got + ', ' + wordAllowed(must, allowed) },
      phrases: { Classic: 'Oldo' },
    };`,
};

let root: string;
let server: Awaited<ReturnType<typeof createServer>>;

test.use({ locale: 'qaa' });

// The development server, on a copy of the source that has that folder and no other change.
test.beforeAll(async () => {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'cellfall-')));
  for (const name of ['src', 'scripts', 'public', 'index.html', 'package.json', 'tsconfig.json', 'vite.config.js'])
    cpSync(name, join(root, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  mkdirSync(join(root, 'src/locales/qaa'));
  for (const [name, code] of Object.entries(FOLDER)) writeFileSync(join(root, 'src/locales/qaa', name), code);
  server = await createServer({
    root,
    cacheDir: join(root, 'cache'),
    logLevel: 'error',
    server: { port: 0, strictPort: false, fs: { allow: [root, resolve('node_modules')] } },
  });
  await server.listen();
});

test.afterAll(async () => {
  await server.close();
  rmSync(root, { recursive: true });
});

test('a new language is one folder: the browser, the settings, errors and mount all find it @long', async ({
  page,
}) => {
  const address = server.resolvedUrls!.local[0];
  await page.goto(address);
  await expect(page.getByRole('button', { name: 'Blorp' })).toBeVisible({ timeout: 60_000 });
  await expect(page.locator('html')).toHaveAttribute('lang', 'qaa');
  await expect(page.getByText('Oldo').first()).toBeVisible();

  const ruleset = { format: 'cellfall-ruleset', version: 1, base: 'classic', well: { width: 400 }, systems: [] };
  await dropFile(page, 'wide.json', JSON.stringify(ruleset));
  await expect(page.getByText('Nix 400, 4 zu 128')).toBeVisible();

  await page.goto(`${address}#/settings`);
  await page.getByRole('radio', { name: 'Näyttö' }).click();
  await expect(page.getByRole('radio', { name: 'Suomi' })).toBeAttached();
  await page.getByRole('radio', { name: 'English' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await page.getByRole('radio', { name: 'Qaa' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'qaa');

  // Now only the stored choice can bring it.
  await page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['en'] }));
  await page.goto(`${address}?again`);
  await expect(page.getByRole('button', { name: 'Blorp' })).toBeVisible();

  await page.evaluate(`(async () => {
    const [{ mount }, { findSystem }] = [await import('/src/player/index.ts'), await import('/src/runtime/index.ts')];
    const box = Object.assign(document.createElement('div'), { id: 'box', style: 'width: 600px; height: 600px' });
    document.body.append(box);
    await mount(box, { language: 'qaa', systems: (list) => [...list, findSystem('score-goal')] });
  })()`);
  await expect(page.locator('#box').getByText('Blorp')).toBeVisible();
  await expect(page.locator('#box').getByText(/^1.?000 zibs$/)).toBeVisible();
});
