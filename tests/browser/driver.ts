import { expect, type Page } from '@playwright/test';
import type { Action } from '../../src/geometry/tables/actions';
import type { GameView } from '../../src/runtime/blocks/view';
import { plan } from '../support/bot';

const KEYS: Partial<Record<Action, string>> = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  'rotate-cw': 'ArrowUp',
  'rotate-ccw': 'KeyZ',
};

export const view = (page: Page): Promise<GameView> => page.evaluate(() => window.cellfall.game!.view());
export const column = async (page: Page) => Math.min(...(await view(page)).active!.cells.map(([x]) => x));
export const cellsPlaced = ({ board, lines }: GameView) => board.join('').replaceAll('.', '').length + lines * 10;
export const pauseMenu = (page: Page) => page.getByRole('dialog', { name: 'Paused' });

export const expectScreen = (page: Page, screen: string) =>
  expect(page.locator('html')).toHaveAttribute('data-screen', screen);

/**
 * Leaving the page within milliseconds of a write would cancel it. A transaction waits for those before it, and one
 * of those may lead to another, so this goes on until the page has begun none meanwhile.
 */
export function waitForSaves(page: Page) {
  return page.evaluate(async () => {
    const answer = (request: IDBRequest) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const { transaction } = IDBDatabase.prototype;
    let isBusy = true;
    IDBDatabase.prototype.transaction = function (...args) {
      isBusy = true;
      return transaction.apply(this, args);
    };
    const database = (await answer(indexedDB.open('cellfall'))) as IDBDatabase;
    while (isBusy) {
      const last = database.transaction([...database.objectStoreNames], 'readwrite');
      isBusy = false;
      await answer(last.objectStore('settings').count());
    }
    IDBDatabase.prototype.transaction = transaction;
    database.close();
  });
}

/** `keyboard.press` holds the key until the page has answered, which on a busy machine is long enough for it to repeat. */
export const tap = (page: Page, key: string) => Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);

/** Plugs in a gamepad, and presses one of its buttons. */
export async function tapPad(page: Page, index: number) {
  await page.evaluate(async (index) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    navigator.getGamepads = () => [{ id: 'Pad', index: 0, connected: true, timestamp: 0, axes: [], buttons } as never];
    window.dispatchEvent(new Event('gamepadconnected'));
    for (const pressed of [false, true, false]) {
      buttons[index].pressed = pressed;
      await new Promise(requestAnimationFrame);
    }
  }, index);
}

export async function openMenu(page: Page) {
  if (page.url() !== 'about:blank') await waitForSaves(page);
  await page.goto('./');
  await expectScreen(page, 'menu');
}

export async function startGame(page: Page) {
  await page.keyboard.press('Enter');
  await expectScreen(page, 'game');
  await playFor(page, 1);
}

/** Waits for game time to pass, and returns the view then. A stall is resumed, and a wait for a key ends it. */
export async function playFor(page: Page, ms: number): Promise<GameView> {
  return page.evaluate(async (ms) => {
    const { game } = window.cellfall;
    const untilMs = game!.world.clock.timeMs + ms;
    while (game!.world.clock.timeMs < untilMs && game!.world.clock.status === 'playing') {
      if (document.querySelector('[data-phase=waiting]')) break;
      const dialog = document.querySelector('[role=dialog]');
      if (dialog?.textContent?.includes('stalled')) dialog.querySelector('button')!.click();
      await new Promise(requestAnimationFrame);
    }
    return game!.view();
  }, ms);
}

/** Longer than the guard against a bouncing key. */
const BETWEEN_DROPS_MS = 65;

/** Plays well, by real key presses, until something is true of the game or it ends. */
export async function playUntil(page: Page, isDone: (view: GameView) => boolean) {
  for (let now = await playFor(page, 1); now.status === 'playing' && !isDone(now);) {
    for (const action of plan(now)) await tap(page, KEYS[action]!);
    await tap(page, ' ');
    now = await playFor(page, BETWEEN_DROPS_MS);
  }
}

export const clearLine = (page: Page) => playUntil(page, ({ lines }) => lines > 0);

/** Drops pieces in the middle until the game is lost, and returns its last view. */
export async function topOut(page: Page) {
  for (;;) {
    await tap(page, ' ');
    const now = await playFor(page, BETWEEN_DROPS_MS);
    if (now.status !== 'playing') return now;
  }
}

/** A page at the site's address that starts no game. It names its icon, or a full browser would ask for /favicon.ico. */
export async function openBlank(page: Page) {
  await page.route(
    '**/blank',
    (route) => route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
    { times: 1 },
  );
  await page.goto('./blank');
}

/** Writes records as an earlier visit would have, and opens the menu afresh. `records` are `[value, key]` pairs. */
export async function store(page: Page, storeName: string, records: [value: unknown, key?: string][]) {
  if (page.url() === 'about:blank') await openBlank(page);
  await page.evaluate(
    ([storeName, records]) =>
      new Promise((resolve, reject) => {
        const request = indexedDB.open('cellfall');
        // Where there is none yet, this makes version 1 of the database, which the game then upgrades.
        request.onupgradeneeded = () => {
          request.result.createObjectStore('scores', { keyPath: 'id' }).createIndex('board', 'board');
          for (const name of ['settings', 'rulesets']) request.result.createObjectStore(name);
        };
        request.onsuccess = () => {
          const transaction = request.result.transaction(storeName, 'readwrite');
          for (const [value, key] of records) transaction.objectStore(storeName).put(value, key);
          transaction.oncomplete = () => resolve(request.result.close());
          transaction.onerror = reject;
        };
      }),
    [storeName, records] as const,
  );
  await openMenu(page);
}

export function storeScores(page: Page, entries: object[]) {
  const usual = { version: 1, board: 'classic', name: '', score: 100, lines: 1, level: 1, timeMs: 60_000 };
  return store(
    page,
    'scores',
    entries.map((entry, index) => [
      { ...usual, id: `old${index}`, playedAt: Date.UTC(2026, 4, index + 1, 12), ...entry },
    ]),
  );
}

/** The share of the well's picture that is bright, as tiles are. */
export async function brightShare(page: Page) {
  const png = await page.locator('.picture').screenshot();
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      let bright = 0;
      for (let at = 0; at < data.length; at += 4) if (Math.max(data[at], data[at + 1], data[at + 2]) > 150) bright++;
      return bright / (data.length / 4);
    },
    [...png],
  );
}

export function storeSettings(page: Page, settings: object) {
  return store(
    page,
    'settings',
    Object.entries(settings).map(([name, value]) => [{ version: 1, value }, name]),
  );
}

/** Opens the menu with some settings stored, and starts a game. */
export async function startWith(page: Page, settings: object) {
  await storeSettings(page, settings);
  await startGame(page);
}

export const row = async (page: Page) => (await view(page)).active!.cells[0][1];

/** Each part is wholly on the screen, and none lies on another. */
export async function expectAllInSight(page: Page, selector: string) {
  const boxes = await page
    .locator(selector)
    .evaluateAll((parts) => parts.map((part) => ({ name: part.className, ...part.getBoundingClientRect().toJSON() })));
  const { width, height } = page.viewportSize()!;
  const overlap = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
  expect(boxes.length).toBeGreaterThan(3);
  expect(boxes.filter((box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height)).toEqual([]);
  expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Presses a button, and returns the path of the file that it gives. */
export async function downloadBy(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return download.path();
}

export function dropFile(page: Page, name: string, text: string) {
  return page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}

/** Presses a key, and waits for the screen that it leads to. */
export async function go(page: Page, key: string, screen: string) {
  await page.keyboard.press(key);
  await expectScreen(page, screen);
}

/** The text box of a number. */
export const exactValue = (page: Page, label: string) => page.getByRole('textbox', { name: `${label}, exact value` });

/** Answers the open question by one of its buttons. */
export const answer = (page: Page, name: string) =>
  page.getByRole('dialog').last().getByRole('button', { name, exact: true }).click();

/** From the menu, goes to the modes and chooses one. */
export async function chooseMode(page: Page, name: string) {
  await button(page, 'Solo').click();
  await page.getByRole('radio', { name }).check();
}
