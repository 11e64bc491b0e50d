import { DEFAULT_KEYS } from '../../src/formats/settings/bindings';
import {
  answer,
  brightShare,
  cellsPlaced,
  column,
  expectScreen,
  go,
  openMenu,
  playFor,
  startGame,
  startWith,
  storeSettings,
  tap,
  view,
} from './driver';
import { expect, test } from './fixtures';

const exact = (page, name: string) => page.getByRole('textbox', { name: `${name}, exact value` });
const guideRow = (page, name: string) => page.locator('.guide > div', { has: page.getByText(name, { exact: true }) });

async function openSettings(page, section = 'Handling') {
  await openMenu(page);
  await page.keyboard.press('s');
  await page.getByRole('radio', { name: section }).check();
}

test('handling is chosen by preset or typed, shown in frames, remembered and played', async ({ page }) => {
  await openSettings(page);
  await page.getByRole('radio', { name: 'Fast' }).check();
  await expect(exact(page, 'DAS')).toHaveValue('143');
  await expect(exact(page, 'Soft drop')).toHaveValue('instant');
  await exact(page, 'DAS').fill('6 f');
  await page.keyboard.press('Enter');
  await expect(page.locator('.field', { has: exact(page, 'DAS') })).toContainText('6.0 f');

  await exact(page, 'ARR').fill('9000');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('ARR must be a whole number from 0 to 200 ms. “9000” was not used.');
  await expect(exact(page, 'ARR')).toHaveValue('10');

  await openSettings(page);
  await expect(exact(page, 'DAS')).toHaveValue('100');
  await page.keyboard.press('Escape');
  await startGame(page);
  await page.keyboard.press('ArrowDown');
  const { active, board } = await playFor(page, 2);
  expect(board.length > 0 || active!.cells[0][1] === 0).toBe(true);
});

test('a stored setting out of range is replaced, and named', async ({ page }) => {
  await storeSettings(page, { dasMs: 99_999, arrMs: 5 });
  await expect(page.getByText('The saved setting “DAS” was damaged')).toBeVisible();
  await page.keyboard.press('s');
  await expect(exact(page, 'DAS')).toHaveValue('167');
  await expect(exact(page, 'ARR')).toHaveValue('5');
});

test("the live well follows the settings, takes the keys until Escape, and is not the player's game", async ({
  page,
}) => {
  await openSettings(page);
  const picture = () => page.locator('.try-out .picture').screenshot();
  const differsFrom = (before: Buffer) => expect.poll(async () => (await picture()).equals(before)).toBe(false);
  const withGhost = await picture();
  await page.getByRole('radiogroup', { name: 'Ghost' }).getByRole('radio', { name: 'Off' }).check();
  await differsFrom(withGhost);

  await page.getByRole('button', { name: 'Try it here' }).click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: 'Done' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Try it here' })).toBeVisible();
  expect(await brightShare(page)).toBeGreaterThan(0.03);
  expect(await page.evaluate(() => window.cellfall.game)).toBeNull();
  await page.keyboard.press('Escape');
  await expectScreen(page, 'menu');
});

test('keys are rebound, a clash is resolved, the menu shows them, and reset undoes it', async ({ page }) => {
  await openSettings(page, 'Keyboard');
  await page.getByRole('button', { name: 'Add to Move left' }).click();
  await page.keyboard.press('j');
  await expect(page.getByRole('button', { name: 'Add to Move left' })).toBeFocused();

  await page.getByRole('button', { name: 'Add to Hard drop' }).click();
  await page.keyboard.press('z');
  await expect(page.getByRole('alert')).toHaveText('Z is already used for “Turn anticlockwise”.');
  await page.keyboard.press('Escape');
  await expect(guideRow(page, 'Turn anticlockwise')).toContainText('Z');
  for (const key of ['Enter', 'z', 'Enter']) await page.keyboard.press(key);
  await expect(guideRow(page, 'Turn anticlockwise')).toContainText('Not bound');
  await page.getByRole('button', { name: 'Remove Space from Hard drop' }).click();
  await go(page, 'Escape', 'menu');
  await go(page, 'o', 'solo');
  await expect(guideRow(page, 'Hard drop').locator('kbd')).toHaveText(['Z']);

  await openMenu(page);
  await go(page, 'o', 'solo');
  await expect(guideRow(page, 'Move left').locator('kbd')).toHaveText(['←', 'J']);
  await startGame(page);
  const before = await column(page);
  for (const key of ['j', 'ArrowLeft', 'Space']) await tap(page, key);
  expect([cellsPlaced(await playFor(page, 2)), await column(page)]).toEqual([0, before - 2]);
  await page.keyboard.press('z');
  expect(cellsPlaced(await playFor(page, 2))).toBe(4);

  await openSettings(page, 'Keyboard');
  await page.getByRole('button', { name: 'Reset to defaults' }).click();
  await answer(page, 'Reset');
  await expect(guideRow(page, 'Hard drop').getByRole('button')).toHaveText(['Space', '+']);
});

/** Sends a key from any layout, and returns whether the game kept it from the browser. */
const send = (page, init: KeyboardEventInit) =>
  page.evaluate((init) => {
    const reached = ['keydown', 'keyup'].map((type) =>
      document.body.dispatchEvent(new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true })),
    );
    return !reached[0];
  }, init);

test('keys go by position in any layout, and are labelled for it', async ({ page }) => {
  await page.addInitScript(() => {
    const getLayoutMap = async () =>
      new Map([
        ['KeyZ', 'w'],
        ['KeyA', 'q'],
      ]);
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap } });
  });
  await startWith(page, { mode: 'zen' });
  await expect(guideRow(page, 'Turn anticlockwise').locator('kbd')).toHaveText('W');
  const rotations: number[] = [];
  // AZERTY, Caps Lock, an input method, Cyrillic, and the letter z in another place.
  for (const init of [
    { key: 'w' },
    { key: 'W' },
    { key: 'Process', isComposing: true },
    { key: 'я' },
    { key: 'z', code: 'KeyW' },
  ]) {
    await send(page, { code: 'KeyZ', ...init });
    rotations.push((await playFor(page, 2)).active!.rotation);
  }
  expect(rotations).toEqual([3, 2, 1, 0, 0]);
  await expect(guideRow(page, 'Turn anticlockwise').locator('kbd')).toHaveText('Я');
});

test("the browser's shortcuts are left to it and move nothing, unless Ctrl is itself a game key", async ({ page }) => {
  await startWith(page, { mode: 'zen' });
  await page.keyboard.press('Space');
  await playFor(page, 2);
  const before = await column(page);
  for (const init of [
    { code: 'KeyR', ctrlKey: true },
    { code: 'KeyC', metaKey: true },
    { code: 'ArrowLeft', altKey: true },
    { code: 'F5' },
  ]) {
    expect(await send(page, init)).toBe(false);
  }
  await playFor(page, 50);
  expect([cellsPlaced(await view(page)), (await view(page)).hold, await column(page)]).toEqual([4, null, before]);

  await startWith(page, { mode: 'zen', keys: { ...DEFAULT_KEYS, 'rotate-ccw': ['ControlLeft'] } });
  await page.keyboard.press('Control+ArrowUp');
  await page.keyboard.press('Control+Space');
  expect(cellsPlaced(await playFor(page, 2))).toBe(4);
});

test('arrows and Space never scroll the page, bound or not', async ({ page }) => {
  await openMenu(page);
  for (const code of ['Space', 'ArrowDown']) expect(await send(page, { code })).toBe(true);
  await startWith(page, { keys: { ...DEFAULT_KEYS, 'hard-drop': [], 'soft-drop': [] } });
  for (const code of ['Space', 'ArrowDown', 'ArrowUp']) expect(await send(page, { code })).toBe(true);
});
