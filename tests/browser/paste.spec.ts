import type { Page } from '@playwright/test';
import { button, expectScreen, openMenu } from './driver';
import { expect, test } from './fixtures';

function paste(page: Page, text: string) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

test('whatever is a level opens from a paste, and other text is left alone', async ({ page }) => {
  const dialog = page.getByRole('dialog', { name: 'Import' });
  for (const [text, shown] of [
    ['Stairs\n#.....####\n##...#####\nI, T, O\nMind the step', 'Stairs · Queue: ITO · Mind the step'],
    ['Slip\nXX....XXXX\nXX...XXXX', 'Line 3 has 9 squares'],
    ['Plain\nS.........\nSS..GG..OO', 'Plain'],
  ]) {
    await openMenu(page);
    await paste(page, 'Remember the milk... and {the} list.');
    await paste(page, text);
    await expect(dialog.locator('p', { hasText: shown })).toBeVisible();
    await expect(page.locator('.notices p')).toHaveCount(0);
  }
  await openMenu(page);
  await paste(
    page,
    'Try this: {“format”: “cellfall-level”, “version”: 1, “name”: “Curly”, “board”: [“X.XXXXXXXX”]} :)',
  );
  await expect(page.getByRole('heading', { name: 'Curly' })).toBeVisible();
});

test('Enter in an import that a paste has opened goes to the import', async ({ page }) => {
  await openMenu(page);
  await paste(page, 'XXX....XXX');
  await expect(page.getByRole('dialog', { name: 'Import' })).toBeVisible();
  await page.getByRole('dialog').getByRole('heading').click();
  await page.keyboard.press('Enter');
  await expectScreen(page, 'editor');
});

test('the pieces of a diagram are lifted out, and as it is drawn the editor says why it is not playable', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const diagram = 'IIIIXXXXOO\nIIIIXXXXOO';
  await openMenu(page);
  await paste(page, diagram);
  await button(page, 'Open').click();
  await expectScreen(page, 'editor');
  await button(page, 'Copy rows').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe('....XXXX..\n....XXXX..\nQueue: IOI');

  await paste(page, diagram);
  await page.getByRole('radiogroup', { name: 'Lift the pieces out' }).getByRole('radio', { name: 'Off' }).click();
  await button(page, 'Open').click();
  await expect(page.locator('.easel .warning')).toContainText('with no move');
});
