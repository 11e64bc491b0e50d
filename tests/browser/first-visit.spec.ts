import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expectScreen } from './driver';
import { expect, test } from './fixtures';

for (const feature of ['Intl.Segmenter', 'Array.prototype.toSorted', 'CompressionStream'])
  test(`a browser without ${feature} is told that it is too old`, async ({ page }) => {
    await page.addInitScript(`delete window.${feature}`);
    await page.goto('./#/settings');
    await expect(page.getByRole('alert')).toContainText('This browser is too old for Cellfall');
    await expect(page.locator('main, .notices')).toHaveCount(0);
  });

test('a browser that is new enough is told nothing', async ({ page }) => {
  await page.goto('./');
  await expectScreen(page, 'menu');
  await expect(page.locator('#too-old')).toBeHidden();
});

test('the development server starts with no complaint', async () => {
  const run = spawn(process.execPath, [
    '--input-type=module',
    '-e',
    `
    import { createServer } from 'vite';
    const server = await createServer({ cacheDir: '${test.info().outputPath('cache').replaceAll('\\', '/')}', server: { port: 0, strictPort: false } });
    await server.listen();
    await server.environments.client.depsOptimizer.scanProcessing;
    console.log(Object.keys(server.environments.client.depsOptimizer.metadata.discovered).join());
    process.exit();`,
  ]);
  let [output, errors] = ['', ''];
  run.stdout.on('data', (text) => (output += text));
  run.stderr.on('data', (text) => (errors += text));
  await once(run, 'close');
  expect([output, errors]).toEqual([expect.stringContaining('bitecs'), '']);
});
