// Does the main jobs in Chromium, Firefox and WebKit. The last two also verify Chromium's replays, and Node all of them.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { dropFile, playFor, view, waitForSaves } from '../tests/browser/driver';
import { addDropper } from '../tests/browser/hosted';
import { dropFiles, stripOf, wavOf } from '../tests/browser/media';
import { codeBlocks } from '../tests/support/manual';
import { COMMAND, startServers } from '../tests/support/servers';
import { BROWSERS } from './browsers';

const PATIENCE_MS = 20_000;
const { SCREENSHOTS, ENGINES = 'chromium firefox webkit' } = process.env;

/** What the jobs do with a page. Keys are real, and clicks are the page's own. */
function handsOn(page, site: string, engine: string) {
  async function until(what: string, isSo, ...args) {
    for (const lastMs = Date.now() + PATIENCE_MS; !(await page.evaluate(isSo, ...args)); await setTimeout(100)) {
      if (Date.now() > lastMs) assert.fail(`No ${what} in: ${await page.evaluate(() => document.body.innerText)}`);
    }
  }
  const see = (selector: string, text = '') =>
    until(
      `${selector} ${text}`,
      (selector, text) => [...document.querySelectorAll(selector)].some((each) => each.textContent.includes(text)),
      selector,
      text,
    );
  const click = (text: string) =>
    until(
      `button ${text}`,
      (text) => {
        const controls = [...document.querySelectorAll<HTMLElement>('button:enabled, label')];
        const found = controls.find((each) => !each.closest('[inert]') && each.textContent.trim().includes(text));
        found?.click();
        return Boolean(found);
      },
      text,
    );
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const reach = async (screen: string) => {
    await see(`[data-screen=${screen}] main`);
    if (SCREENSHOTS) writeFileSync(join(SCREENSHOTS, `${engine}-${screen}.png`), await page.screenshot());
  };
  let visits = 0;
  async function open(screen = 'menu') {
    if (visits > 0) await waitForSaves(page);
    if (visits > 0) assert.deepEqual(await page.evaluate(() => window.faults), []);
    await page.goto(`${site}?${visits++}${screen === 'menu' ? '' : `#/${screen}`}`);
    await page.evaluate(() => {
      window.faults = [];
      for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
        addEventListener(type, (event) => window.faults.push(`${type} ${event.message ?? event.reason}`));
    });
    await reach(screen);
  }
  /** Drops pieces across the well, and returns the replay. */
  async function play(pieces: number, everyMs: number) {
    await reach('game');
    await playFor(page, 100);
    for (let piece = 0; piece < pieces; piece++) {
      await press('ArrowUp', ...Array(piece % 4).fill(piece % 2 ? 'ArrowLeft' : 'ArrowRight'), ' ');
      await playFor(page, everyMs);
    }
    return page.evaluate(() => JSON.stringify(window.cellfall.game!.replay()));
  }
  /** Types into the focused field, in place of what it has. */
  const type = (selector: string, text: string) =>
    page.evaluate(
      (selector, text) => {
        document.querySelector(selector).focus();
        document.execCommand('selectAll');
        document.execCommand('insertText', false, text);
      },
      selector,
      text,
    );
  return { page, site, engine, until, see, click, press, reach, open, play, type };
}

type Hands = ReturnType<typeof handsOn>;

/** Those that return a replay. */
const GAMES = {
  async marathon({ page, open, click, press, play, reach }: Hands) {
    await open('solo');
    await click('Marathon');
    await press('Enter');
    await play(3, 100);
    await press('p');
    const { board } = await view(page);
    assert.equal(board.join('').replaceAll('.', '').length, 12);
    await waitForSaves(page);
    await page.reload();
    await reach('game');
    await page.evaluate(() => void (window.faults = []));
    await click('Resume');
    assert.deepEqual((await view(page)).board, board);
    return play(3, 100);
  },
  async sand({ open, click, press, play }: Hands) {
    await open('solo');
    await click('Sand');
    await press('Enter');
    return play(6, 400);
  },
  async pegs({ open, press, reach, click, play }: Hands) {
    await open();
    await press('g');
    await reach('levels');
    await click('Mandala');
    await press('Enter');
    return play(1, 5000);
  },
  /** It is written in the editor, published, and played from the gallery. */
  async script({ page, engine, open, press, see, click, type, until, reach, play }: Hands) {
    await open('workbench');
    await click('Write a system');
    await see('.cm-content', 'breeze');
    await dropFile(page, 'crumble.ts', codeBlocks('tuning.md', 'ts')[0]);
    await until('crumble', () => window.cellfall.game!.systems.some(({ system }) => system.name === 'crumble'));
    await click('Save, share');
    await see('input[type=text]');
    await type('input[type=text]', `Made in ${engine}`);
    await click('Publish');
    await see('.dialog input');
    await type('.dialog input', engine);
    await press('Enter');
    await reach('item');
    await press('Enter');
    return play(7, 150);
  },
};

const OTHER_JOBS = {
  async drill({ page, open, press, reach, see }: Hands) {
    await open('levels');
    await press('d');
    await see('.level-tile', 'TKI');
    await press('Enter');
    await see('.playground[data-phase=waiting]');
    await press(' ');
    await see('.drill-tally', 'of 1');
    await dropFiles(page, { 'tiles.png': await stripOf(page, 9, 16), 'move.wav': wavOf(0.1) });
    await see('.dialog .skin-preview');
    await press('Enter');
    await see('.dialog, .notices', 'move');
    await reach('game');
  },
  async room({ site, engine, page, open, click, see, reach }: Hands) {
    await open('versus');
    await click('Online');
    await click('Make a room');
    await reach('room');
    await see('.room-code');
    await click('1');
    const code = await page.evaluate(() => document.querySelector('.room-code')!.textContent);
    const leave = await addDropper(site, code, `Not ${engine}`, 150);
    await see('.members [data-state=ready]');
    await click('Ready');
    await reach('game');
    await playFor(page, 100);
    await page.keyboard.press(' ');
    await reach('match-result');
    leave();
    await click('Review');
    await see('[data-screen=review] main', '%');
  },
};

async function verify({ page, open, press, reach, until }: Hands, replay: string) {
  await open();
  await dropFile(page, 'replay.json', replay);
  await reach('replay');
  await press('End');
  const { timeMs, score } = JSON.parse(replay).result;
  await until('end', (timeMs) => window.cellfall.game!.view().timeMs === timeMs, timeMs);
  assert.equal((await view(page)).score, score);
  // A hash that differs is an alert.
  assert.equal(await page.evaluate(() => document.querySelector('main [role=alert]')?.textContent ?? ''), '');
}

if (SCREENSHOTS) mkdirSync(SCREENSHOTS, { recursive: true });
const servers = await startServers();
const replays = new Map<string, string>();
try {
  for (const engine of ENGINES.split(' ')) {
    const { page, version, close } = await BROWSERS[engine]();
    const hands = handsOn(page, servers.first, engine);
    const report = (what: string) => console.log(`${version}: ${what}`);
    try {
      for (const [name, replay] of replays)
        if (name.startsWith('chromium')) await verify(hands, replay).then(() => report(`verified ${name}`));
      for (const [name, job] of Object.entries(GAMES)) {
        replays.set(`${engine}-${name}`, await job(hands));
        report(name);
      }
      for (const [name, job] of Object.entries(OTHER_JOBS)) await job(hands).then(() => report(name));
      await hands.open();
    } finally {
      await close();
    }
  }
  for (const [name, replay] of replays) writeFileSync(join(servers.folder, name), replay);
  const files = [...replays.keys()].map((name) => join(servers.folder, name));
  execFileSync(process.execPath, [COMMAND, 'verify', ...files]);
  console.log(`Node: verified all ${files.length} replays`);
} finally {
  await servers.stop();
}
