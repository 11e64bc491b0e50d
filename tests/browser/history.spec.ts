import { fixture } from '../support/fixtures';
import { go, store } from './driver';
import { expect, test } from './fixtures';

const gameOn = (key, index, more = {}) => [
  {
    ...fixture('formats/past-game-2.json'),
    id: `g${index}`,
    playedAt: 1e12 + index,
    kind: 'played',
    mode: key.split(/[?@]/)[0],
    board: { key, rankedBy: 'score' },
    ...more,
  },
  `g${index}`,
];

test.beforeEach(({ page }) => page.goto('./').then(() => page.locator('.menu').waitFor()));

test('the history names styles, grades and earlier rules', async ({ page }) => {
  const keys = [
    'classic',
    'classic?deal.previews=0&input.drops=hard',
    `tuned:Mine@${'a'.repeat(16)}`,
    `tuned:Mine@${'b'.repeat(16)}`,
  ];
  await store(page, 'games', [
    ...keys.map((key, index) => gameOn(key, index)),
    gameOn('master', 9, { version: 3, grade: 'S3' }),
  ]);
  await go(page, 'h', 'history');
  await expect(page.locator('.games small')).toHaveText([
    /^Hard drop only, preview off/,
    /^Hard and soft drop, preview on/,
  ]);
  await expect(page.locator('.progress-plot circle')).toHaveCount(1);
  await expect(page.getByLabel('Style to plot').getByRole('option')).toHaveCount(2);
  await expect(page.locator('.tabs label', { hasText: 'Mine' })).toHaveText(['Mine earlier 1', 'Mine earlier 2']);
  await page.getByRole('radio', { name: 'Master' }).check();
  await expect(page.locator('.games .grade')).toHaveText('S3');
});

test('someone who has played only matches is shown those', async ({ page }) => {
  const match = fixture('formats/past-match-1.json');
  await store(page, 'matches', [[match, match.id]]);
  await go(page, 'h', 'history');
  await expect(page.locator('.games li')).toHaveCount(1);
});
