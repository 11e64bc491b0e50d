// A newcomer's whole way through the product, with a look at each stop in every size.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, expectScreen, go, playFor, playUntil, topOut } from './driver';
import { expect, test } from './hosted';
import { lookingAt } from './sizes';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

for (const [language, device] of [
  ['en', {}],
  ['fi', PHONE],
] as const) {
  test(`in ${language}, a game is played, drilled, changed, published, played in teams, reviewed and posted @long`, async ({
    visit,
  }) => {
    test.setTimeout(300_000);
    const faults = [];
    const say = (en: string, fi: string) => ({ en, fi })[language];
    const press = (page: Page, en: string, fi: string) => button(page, say(en, fi)).last().click();
    const ada = await visit('', { locale: language, ...device });
    const size = ada.viewportSize()!;
    const look = (stop: string) => lookingAt(ada, faults)(stop).then(() => ada.setViewportSize(size));
    const home = () => ada.evaluate(() => (location.hash = '#/')).then(() => expectScreen(ada, 'menu'));

    await look('1 menu');
    await go(ada, 'Enter', 'game');
    await playFor(ada, 100);
    await topOut(ada);
    await expectScreen(ada, 'leaderboard');
    await home();

    await go(ada, 'v', 'levels');
    await ada.keyboard.press('d');
    await ada.getByRole('radio', { name: 'TKI' }).check();
    await look('2 drills');
    await go(ada, 'Enter', 'game');
    await press(ada, 'Hint', 'Vihje');
    await look('3 opener');
    await expect(ada.locator('.level-hint:visible')).toContainText('T');
    await home();

    await go(ada, 'w', 'workbench');
    await button(ada, 'gravity').click();
    await press(ada, 'Edit a copy', 'Muokkaa kopiota');
    await ada.getByRole('textbox', { name: /code|koodi/ }).click();
    await ada.keyboard.press('ControlOrMeta+a');
    await ada.keyboard.insertText(readFileSync('src/systems/gravity.ts', 'utf8').replace('TICK = 1000', 'TICK = 3000'));
    await ada.waitForFunction(() => JSON.stringify(window.cellfall.game!.replay()).includes('TICK = 3000'));
    await look('4 gravity');
    await ada.getByRole('radio', { name: say('Save, share', 'Tallenna, jaa') }).check();
    await expect(ada.getByRole('textbox', { name: say('Name', 'Nimi'), exact: true })).toBeInViewport();
    await ada.getByRole('textbox', { name: say('Name', 'Nimi'), exact: true }).fill(`Heavy ${language}`);
    await press(ada, 'Publish', 'Julkaise');
    await ada.locator('.dialog input').fill(`Ada ${language}`);
    await look('5 publish');
    await press(ada, 'Publish', 'Julkaise');
    await expectScreen(ada, 'item');
    const item = ada.url();
    await look('6 item');

    await press(ada, 'Room', 'Huone');
    await expectScreen(ada, 'room');
    await ada.getByRole('radio', { name: '1', exact: true }).click();
    const bea = await visit(new URL(ada.url()).hash);
    await bea.getByRole('textbox', { name: 'Your name' }).fill('Bea');
    await bea.keyboard.press('Enter');
    const teams = ada.getByRole('combobox', { name: say('Team:', 'Joukkue:') });
    for (const seats of [2, 3]) {
      await expect(teams).toHaveCount(seats);
      await press(ada, 'Add a bot', 'Lisää botti');
    }
    for (const [seat, team] of [...'AABB'].entries()) await teams.nth(seat).selectOption(team);
    await expect(bea.locator('.room-rules')).toContainText('Heavy');
    await look('7 room');
    await press(ada, 'Ready', 'Valmis');
    await button(bea, 'Ready').click();
    await expect(ada.locator('.playground').first()).toHaveAttribute('data-phase', 'playing');
    await look('8 match');
    await topOut(ada);
    await expect(button(ada, say('Give up', 'Luovuta'))).toBeVisible();
    await look('8 out');
    await topOut(bea);
    // The server's thread for a ruleset gives way to the pages, which share its cores here.
    await ada.waitForSelector('[data-screen=match-result]', { timeout: 120_000 });
    await look('9 result');
    await ada
      .getByRole('button', { name: say('Review', 'Arvio') })
      .first()
      .click();
    await expect(ada.locator('[data-screen=review] main')).toContainText('%', { timeout: 90_000 });
    await look('10 review');

    await ada.goto(item);
    await press(ada, 'Play', 'Pelaa');
    await expectScreen(ada, 'game');
    await playFor(ada, 100);
    await playUntil(ada, ({ lines }) => lines > 0);
    await topOut(ada);
    await press(ada, 'Skip', 'Ohita');
    await press(ada, 'Post it', 'Lähetä se');
    await press(ada, 'Post', 'Lähetä');
    await expect(ada.locator('.post-game')).toContainText('1');
    await look('11 posted');
    await press(ada, 'See the board', 'Katso lista');
    await expect(ada.locator('.scores .name')).toHaveText([`Ada ${language}`]);
    await expect(ada.locator('.scores .name')).toBeInViewport();
    await look('12 board');
    expect(faults).toEqual([]);
  });
}
