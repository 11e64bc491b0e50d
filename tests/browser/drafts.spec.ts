// Nothing that someone has made is replaced without a way back.
import { deflateSync, inflateSync } from 'node:zlib';
import { fixture } from '../support/fixtures';
import { answer, button, chooseMode, exactValue, expectScreen, go, openMenu, waitForSaves } from './driver';
import { expect, test } from './fixtures';

const nameBox = (page) => page.getByRole('textbox', { name: 'Name', exact: true }).last();
const status = (page) => page.locator('.toolbar .kept');
const panel = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const drafts = (page) => page.locator('optgroup[label=Drafts] option');
const reload = (page) => waitForSaves(page).then(() => page.reload());

async function openWorkbench(page) {
  await openMenu(page);
  await go(page, 'w', 'workbench');
}

async function saveAs(page, name) {
  await panel(page, 'Save, share');
  await nameBox(page).fill(name);
  await button(page, 'Save to Solo').click();
  await expect(status(page)).toHaveText('Saved in Solo');
}

async function addRule(page, recipe) {
  await button(page, 'Add a rule').click();
  await page.getByRole('button', { name: recipe }).click();
}

test('a renamed ruleset outlives reloads, another mode, a link and its tab', async ({ page, context, site }) => {
  await openWorkbench(page);
  await saveAs(page, 'One');
  await nameBox(page).fill('Two');
  await addRule(page, 'Garbage comes');
  await expect(status(page)).toHaveText('Kept as a draft');
  const flood = page.locator('[data-system=flood]');
  for (let time = 0; time < 2; time++) await reload(page).then(() => expect(flood).toBeVisible());
  await button(page, 'Undo').click();
  await expect(flood).toHaveCount(0);
  await page.keyboard.press('Control+y');
  await button(page, 'Menu').click();
  await chooseMode(page, 'Sprint');
  await go(page, 'Escape', 'menu');
  await go(page, 'w', 'workbench');
  await expect(flood).toBeVisible();

  await page.goto(
    `${site}#ruleset=${deflateSync(JSON.stringify(fixture('formats/ruleset-1.json'))).toString('base64url')}`,
  );
  await expect(page.locator('.notices')).toContainText('among the drafts');
  await waitForSaves(page);
  await page.close();
  const later = await context.newPage();
  await openWorkbench(later);
  await expect(drafts(later)).toHaveText([/^Narrow/, /^Two/]);
  await later.getByLabel('Start from').selectOption(await drafts(later).last().getAttribute('value'));
  await expect(later.locator('[data-system=flood]')).toBeVisible();
});

test('only the ruleset that is open can be deleted, and a replaced one is kept', async ({ page }) => {
  await openWorkbench(page);
  await addRule(page, 'Garbage comes');
  await saveAs(page, 'One');
  await page.getByLabel('Start from').selectOption('sprint');
  await nameBox(page).fill('One');
  await expect(button(page, 'Delete it from Solo')).toHaveCount(0);
  await button(page, 'Replace the saved one').click();
  await answer(page, 'Replace');
  await expect(status(page)).toHaveText('Saved in Solo');
  await reload(page);
  await expect(drafts(page)).toHaveText([/^One/]);
  await panel(page, 'Save, share');
  await button(page, 'Delete it from Solo').click();
  await answer(page, 'Delete');
  await expect(status(page)).toHaveText('Kept as a draft');
});

test('drawn pieces stay when a set is chosen, and a refusal goes with the next press', async ({ page }) => {
  await openWorkbench(page);
  await panel(page, 'Well');
  await button(page, 'Column 1, row 1').click();
  await button(page, 'Add the piece').click();
  for (const set of ['Pentominoes', 'The seven']) await panel(page, set);
  await expect(page.locator('.piece-picker.drawn button')).toHaveCount(1);
  await exactValue(page, 'Height').fill('999');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Height must be');
  await exactValue(page, 'Width').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a renamed counter is followed, and a ranking that nothing can meet is not saved', async ({ page }) => {
  await openWorkbench(page);
  await panel(page, 'Save, share');
  await nameBox(page).fill('Race');
  await page.getByLabel('Ranked by').selectOption('time');
  await button(page, 'Save to Solo').click();
  await expect(page.locator('.outcome')).toContainText('Nothing wins this game');
  await addRule(page, 'Count, and win');
  await page.getByLabel('Ranked by').selectOption('spins');
  await page.getByRole('combobox', { name: 'counter' }).fill('3 spins');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-system=goal] .about')).toContainText('3 spins ≥ 3');
  await expect(page.getByLabel('Ranked by')).toHaveValue('3 spins');
  await expect(page.locator('.systems .caution')).toHaveCount(0);
});

async function newLevel(page, name) {
  await openMenu(page);
  await go(page, 'v', 'levels');
  await go(page, 'n', 'editor');
  await page.keyboard.press('Space');
  await nameBox(page).fill(name);
  await button(page, 'Save').click();
  await expect(page.locator('.page-head .note')).toHaveText('Saved');
}

test('Forward shows a level as it is now, after a rename or a delete', async ({ page }) => {
  await newLevel(page, 'Old');
  await page.goBack();
  await button(page, 'Rename').click();
  await nameBox(page).fill('New');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'New' })).toBeVisible();
  await page.goForward();
  await expect(nameBox(page)).toHaveValue('New');
  await page.goBack();
  await button(page, 'Delete').click();
  await answer(page, 'Delete');
  await expect(page.locator('[data-origin=own]')).toHaveCount(0);
  await page.goForward();
  await expect(page).toHaveURL(/levels\/blocks$/);
  await expectScreen(page, 'levels');
});

test("a level's draft outlives a save in another tab, and a reload", async ({ page, context }) => {
  await newLevel(page, 'Shared');
  const other = await context.newPage();
  await other.goto(page.url());
  const hint = (tab) => tab.getByRole('textbox', { name: 'Hint' });
  await expect(hint(other)).toBeVisible();
  await hint(page).fill('From A');
  await waitForSaves(page);
  await hint(other).fill('From B');
  await button(other, 'Save').click();
  await expect(other.locator('.page-head .note')).toHaveText('Saved');
  await reload(page);
  await expect(hint(page)).toHaveValue('From A');
  await button(page, 'Save').click();
  await expect(page.locator('.notices')).toContainText('kept as a copy');
  await button(page, 'Levels').click();
  await expect(page.locator('[data-origin=own] strong')).toHaveText(['Shared', 'Shared (copy)']);
});

test('what is copied by hand has the number that was just typed, and its line breaks', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await newLevel(page, 'Mine');
  await exactValue(page, 'Pieces').fill('7');
  await button(page, 'Copy link').click();
  const box = page.getByRole('dialog').getByRole('textbox');
  expect(JSON.parse(inflateSync(Buffer.from((await box.inputValue()).split('=')[1], 'base64url')))).toMatchObject({
    supply: { count: 7 },
  });
  await page.keyboard.press('Escape');
  await page.getByRole('textbox', { name: 'Queue' }).fill('TIO');
  await button(page, 'Copy rows').click();
  await expect(box).toHaveValue(/^X\.{9}\n.*TIO/s);
});

test('every replaced ruleset is kept, also one that another tab saves during the question @long', async ({
  page,
  context,
}) => {
  const replace = async (tab, width) => {
    await panel(tab, 'Well');
    await exactValue(tab, 'Width').fill(width);
    await panel(tab, 'Save, share');
    await button(tab, 'Replace the saved one').click();
    await answer(tab, 'Replace');
    await expect(status(tab)).toHaveText('Saved in Solo');
  };
  await openWorkbench(page);
  await saveAs(page, 'One');
  await replace(page, '11');
  await replace(page, '12');
  await button(page, 'Delete it from Solo').click();
  const other = await context.newPage();
  await openWorkbench(other);
  await replace(other, '13');
  await answer(page, 'Delete');
  await expect(status(page)).toHaveText('Kept as a draft');
  await reload(page);
  // Those of widths 10, 11 and 13, beside the one that is open.
  await expect(drafts(page)).toHaveCount(3);
});

test('a reload keeps what can be redone, and a number that is still being typed', async ({ page }) => {
  await openWorkbench(page);
  await panel(page, 'Well');
  await exactValue(page, 'Width').fill('11');
  await reload(page);
  await panel(page, 'Well');
  await expect(exactValue(page, 'Width')).toHaveValue('11');
  await button(page, 'Undo').click();
  await reload(page);
  await panel(page, 'Well');
  await expect(exactValue(page, 'Width')).toHaveValue('10');
  await page.keyboard.press('Control+y');
  await expect(exactValue(page, 'Width')).toHaveValue('11');
});

test('a press counts, though the number that it ends moves the button', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await newLevel(page, 'Mine');
  await page.getByRole('textbox', { name: 'Queue' }).fill('TIO');
  await exactValue(page, 'Pieces').fill('3');
  await button(page, 'Copy link').click({ delay: 90 });
  await expect(page.getByRole('dialog')).toBeVisible();
});
