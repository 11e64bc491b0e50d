import {
  button,
  expectScreen,
  go,
  openMenu,
  pauseMenu,
  playFor,
  storeSettings,
  tap,
  tapPad,
  topOut,
  waitForSaves,
} from './driver';
import { violationsOf } from './axe';
import { test as withoutServer } from './fixtures';
import { expect, test } from './hosted';
import { lookingAt } from './sizes';

const party = (more = {}) => ({ opponent: 1, wins: 1, mode: '', attackTable: 'charging', isParty: true, ...more });
const seatsWith = (page, mark) =>
  page.locator(`.crowd > :has(.${mark})`).evaluateAll((all) => all.map(({ dataset }) => Number(dataset.seat)));

withoutServer(
  'eight seats are set up, aimed at by key, pad and click, continued, and kept with their teams @long',
  async ({ page }) => {
    const faults = [];
    const look = lookingAt(page, faults);
    await openMenu(page);
    await go(page, 'b', 'versus');
    await page.getByRole('radio', { name: 'Teams' }).check();
    await page.getByRole('radio', { name: '1', exact: true }).check();
    for (let count = 0; count < 4; count++) await button(page, 'Add a bot').click();
    await page.getByRole('combobox', { name: 'Handicap: You' }).selectOption('2');
    await page.getByRole('combobox', { name: 'Targeting' }).selectOption('chosen');
    for (const [bot, team] of [...'ABBABAB'].entries())
      await page
        .getByRole('combobox', { name: /^Level/ })
        .nth(bot)
        .selectOption(team === 'A' ? '8' : '1');
    await expect(page.locator('.members .team')).toHaveText(Array.from('AABBABAB'));
    await look('seats');
    faults.push(...(await violationsOf(page)));
    await button(page, 'Play').click();
    await expectScreen(page, 'game');
    await playFor(page, 1);

    await expect.poll(() => seatsWith(page, 'target')).toEqual([1]);
    expect(await seatsWith(page, 'attacker')).toEqual([7]);
    await tap(page, 'e');
    await expect.poll(() => seatsWith(page, 'target')).toEqual([3]);
    await tapPad(page, 10);
    await expect.poll(() => seatsWith(page, 'target')).toEqual([5]);
    await page.locator('.crowd [data-seat="7"]').click();
    await expect.poll(() => seatsWith(page, 'target')).toEqual([7]);

    await page.reload();
    await expect(pauseMenu(page)).toBeVisible();
    await button(page, 'Resume').click();
    await playFor(page, 1);
    expect(await seatsWith(page, 'target')).toEqual([7]);
    await look('eight');
    await topOut(page);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your team wins!', { timeout: 90_000 });
    await expect(page.locator('.of-many .team')).toHaveText(Array.from('AAAABBBB'));
    await look('team-result');
    await go(page, 'w', 'replay');
    await expect.poll(() => seatsWith(page, 'target')).toEqual([7]);
    await waitForSaves(page);
    await openMenu(page);
    await go(page, 'h', 'history');
    await page.getByRole('radio', { name: 'Versus' }).check();
    await expect(page.locator('.games li')).toHaveText(/Team A 1–0 Team B.*A: You, Bot 8 #1/);
    await look('team-history');
    expect(faults).toEqual([]);
  },
);

withoutServer('with seven bots, a key shows in the next frame', async ({ page }) => {
  await storeSettings(page, { match: party(), party: [{}, ...Array(7).fill({ bot: 10 })] });
  await go(page, 'b', 'versus');
  await go(page, 'Enter', 'game');
  await playFor(page, 1000);
  await page.evaluate(() => {
    const column = () => window.cellfall.game!.view().active!.cells[0][0];
    const moves = (window.moves = []);
    const note = () => {
      const before = column();
      requestAnimationFrame(() => moves.push(column() - before));
    };
    document.addEventListener('keydown', note, true);
  });
  for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) {
    await tap(page, key);
    await playFor(page, 100);
  }
  expect(await page.evaluate(() => window.moves)).toEqual([-1, 1, 1, -1]);
});

withoutServer('two people play Mischief against two bots, and are warned of a trick', async ({ page }) => {
  const faults = [];
  const seats = [{ team: 'A' }, { team: 'A' }, { team: 'B', bot: 2 }, { team: 'B', bot: 2 }];
  await storeSettings(page, { match: party({ mode: 'tuned:Mischief' }), party: seats });
  await go(page, 'b', 'versus');
  await lookingAt(page, faults)('sofa-seats');
  await go(page, 'Enter', 'game');
  await playFor(page, 1);
  await expect(page.locator('.aiming')).toHaveText(['Target: Bot 2 #1', 'Target: Bot 2 #2']);
  await page.evaluate(() => window.cellfall.game.give('take-item', 2, '{"item":"hide","data":{"ms":60000},"from":3}'));
  await expect(page.getByRole('meter', { name: 'Trick' }).first()).toContainText('Hide');
  await expect(page.locator('.tray.next')).toHaveCount(1);
  await lookingAt(page, faults)('mischief');
  expect(faults).toEqual([]);
});

withoutServer(
  "the Workbench edits the match's list against a bot, and the ruleset keeps it @long",
  async ({ page }) => {
    const faults = [];
    const names = page.locator('.match-panel .system-name');
    await storeSettings(page, { mode: 'marathon' });
    await page.goto('#/workbench');
    await page.getByRole('combobox', { name: 'Start from' }).selectOption('versus');
    await page.getByRole('radio', { name: 'Match' }).check();
    await page.getByRole('radio', { name: '2 bots' }).check();
    await button(page, 'Add king-of-the-hill').click();
    await expect(page.locator('.rivals .seat-stats small')).toHaveText(Array(3).fill('Hill 0 / 45'));
    await names.filter({ hasText: 'king' }).click();
    await button(page, 'Edit a copy').click();
    await expect(page.locator('.script-status')).toContainText('It runs as it is written.');
    await page.getByRole('radio', { name: 'Match' }).check();
    await button(page, 'Write one for the match').click();
    await expect(page.locator('.cm-content')).toContainText('bounty');
    await page.reload();
    await page.getByRole('radio', { name: 'Match' }).check();
    await expect(names).toHaveText([
      'teams',
      'target',
      'king-of-the-hill',
      'bounty',
      'handicap',
      'deliver',
      'pass-items',
      'decide-round',
      'decide-match',
    ]);
    await expect(page.locator('.rivals canvas')).toHaveCount(2);
    await lookingAt(page, faults)('match-list');
    await page.getByRole('radio', { name: 'Save, share' }).check();
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Crown');
    await page.keyboard.press('Enter');
    await expect(page.locator('.kept')).toHaveText('Saved in Solo');

    await openMenu(page);
    await go(page, 'b', 'versus');
    await page.getByRole('combobox', { name: 'Rules' }).selectOption('tuned:Crown');
    await button(page, 'Play').click();
    await expect(page.locator('.board .seat-stats')).toHaveText(Array(2).fill('Hill 0 / 45'));
    await playFor(page, 100);
    await page.reload();
    await expect(pauseMenu(page)).toBeVisible();
    expect(faults).toEqual([]);
  },
);

test('in a room, two take a team against bots under King of the Hill @long', async ({ visit }) => {
  const faults = [];
  const ada = await visit();
  await go(ada, 'b', 'versus');
  await ada.getByRole('radio', { name: 'Online' }).check();
  await ada.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  await button(ada, 'Make a room').click();
  await ada.getByRole('combobox', { name: 'Rules' }).selectOption('tuned:King of the Hill');
  await ada.getByRole('radio', { name: '1', exact: true }).click();
  const bea = await visit(new URL(await ada.getByRole('textbox', { name: 'The room’s link' }).inputValue()).hash);
  await bea.getByRole('textbox', { name: 'Your name' }).fill('Bea');
  await bea.keyboard.press('Enter');
  for (const [page, name] of [
    [ada, 'Ada'],
    [bea, 'Bea'],
  ])
    await page.getByRole('combobox', { name: `Team: ${name}` }).selectOption('A');
  await expect(bea.locator('.room-wait')).toContainText('two sides');
  await button(ada, 'Add a bot').click();
  await ada.getByRole('combobox', { name: 'Level: Bot 3' }).selectOption('8');
  await expect(bea.locator('.members')).toContainText('Bot 8');
  await lookingAt(ada, faults)('team-lobby');
  for (const page of [ada, bea]) await button(page, 'Ready').click();
  await expect(bea.locator('.crowd [data-seat="1"]')).toContainText('King', { timeout: 40_000 });
  await bea.reload();
  await expect.poll(() => seatsWith(bea, 'target')).toEqual([1]);
  for (const page of [ada, bea]) {
    await page.keyboard.press('Escape');
    await button(page, 'Give up').click();
  }
  for (const page of [ada, bea]) await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bot 8 wins');
  expect(faults).toEqual([]);
});
