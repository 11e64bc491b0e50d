import type { Page } from '@playwright/test';
import { createGame } from 'cellfall';
import { dropFile, expectScreen, openMenu, playFor } from './driver';

/** Starts a Marathon with 17 rows that lack only their last square, and an I over the gap. */
export async function startFullWell(page: Page) {
  const game = createGame({
    mode: 'marathon',
    board: Array(17).fill('IOTJLSZIO.'),
    active: { piece: 'I', rotation: 1, cells: [17, 18, 19, 20].map((y) => [9, y]) },
  });
  game.advance(1);
  await openMenu(page);
  await dropFile(page, 'full.json', JSON.stringify(game.replay()));
  await expectScreen(page, 'replay');
  await page.keyboard.press('t');
  await expectScreen(page, 'game');
  // It waits for a first move, and a shift at the wall moves nothing.
  await page.keyboard.press('ArrowRight');
  await playFor(page, 1);
}
