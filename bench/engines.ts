// Plays a game in Firefox and in WebKit, and verifies replays with a script, Sand and Pegs there. `npm run soak engines` does all
// the main jobs, and has Chromium make those replays first.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { dropFile, playFor, view, waitForSaves } from '../tests/browser/driver';
import { addDropper } from '../tests/browser/hosted';
import { dropFiles, stripOf, wavOf } from '../tests/browser/media';
import { IS_LONG } from '../tests/support/long-run';
import { codeBlocks } from '../tests/support/manual';
import { COMMAND, startServers } from '../tests/support/servers';
import { BROWSERS } from './browsers';

const PATIENCE_MS = 60_000;
const { SCREENSHOTS } = process.env;
const RECORDED = ['scripted-replay', 'replays/sand', 'peg-replays/mandala-2'];

/** What the jobs do with a page. Keys are real, and clicks are the page's own. */
function handsOn(page, site: string, engine: string) {
  async function shoot(name: string) {
    if (SCREENSHOTS) writeFileSync(join(SCREENSHOTS, `${engine}-${name}.png`), await page.screenshot());
  }
  async function until(what: string, isSo, ...args) {
    for (const lastMs = Date.now() + PATIENCE_MS; !(await page.evaluate(isSo, ...args)); await setTimeout(100)) {
      if (Date.now() < lastMs) continue;
      await shoot('failure');
      assert.fail(
        `No ${what} in: ${await page.evaluate(() => `${window.faults} ${document.body.innerText.replace(/\s+/g, ' ')}`)}`,
      );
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
    await shoot(screen);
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
    assert.notDeepEqual(board, []);
    await waitForSaves(page);
    await page.reload();
    await reach('game');
    await page.evaluate(() => void (window.faults = []));
    await click('Resume');
    assert.deepEqual((await view(page)).board, board);
    return play(3, 100);
  },
  /** It is written in the editor, published, and played from the gallery. */
  async script({ page, engine, open, press, see, click, type, until, reach, play }: Hands) {
    await open('workbench');
    await click('Write a system');
    await see('.script-status', 'It runs');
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
};

const OTHER_JOBS = {
  async drill({ open, press, reach, see }: Hands) {
    await open();
    await press('v');
    await reach('levels');
    await press('d');
    await see('.level-tile', 'TKI');
    await press('Enter');
    await see('.playground[data-phase=waiting]');
    await press(' ');
    await see('.drill-tally', 'of 1');
  },
  async skin({ page, open, click, press, reach, see }: Hands) {
    await open('solo');
    await click('Marathon');
    await press('Enter');
    await reach('game');
    await dropFiles(page, { 'move.wav': wavOf(0.1), 'lock.mp3': readFileSync('tests/fixtures/tone.mp3') });
    await see('.notices', 'is in use');
    await dropFiles(page, { 'tiles.png': await stripOf(page, 9, 16) });
    await see('.dialog .skin-preview');
    await press('Enter');
    await see('.piece-art image');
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

/** The page plays a replay through before it shows it, and has an alert if a hash differs. */
async function complaintAbout({ page, open, reach, see }: Hands, replay: string) {
  await open();
  await dropFile(page, 'replay.json', replay);
  await reach('replay');
  await see('main input[type=range]');
  return page.evaluate(() => document.querySelector('main [role=alert]')?.textContent ?? '');
}

async function verifyAll(hands: Hands, replays: string[]) {
  for (const replay of replays) assert.equal(await complaintAbout(hands, replay), '');
  const altered = replays[0].replace(/"hash":"\w+"/, '"hash":"00000000"');
  assert.match(await complaintAbout(hands, altered), /the game differs/);
}

if (SCREENSHOTS) mkdirSync(SCREENSHOTS, { recursive: true });
const servers = await startServers();
const made = new Map<string, string>();
const toVerify = IS_LONG ? [] : RECORDED.map((name) => readFileSync(`tests/fixtures/${name}.json`, 'utf8'));

async function tryIn(engine: string) {
  const { page, version, close } = await BROWSERS[engine]();
  const hands = handsOn(page, servers.first, engine);
  const report = (what: string) => console.log(`${version}: ${what}`);
  try {
    for (const [name, job] of Object.entries(IS_LONG ? GAMES : { marathon: GAMES.marathon })) {
      made.set(join(servers.folder, `${engine}-${name}`), await job(hands));
      report(name);
    }
    // Chromium has a whole suite of its own.
    if (engine === 'chromium') return void toVerify.push(...made.values());
    for (const [name, job] of IS_LONG ? Object.entries(OTHER_JOBS) : []) await job(hands).then(() => report(name));
    await verifyAll(hands, toVerify);
    report(`verified ${toVerify.length} replays`);
  } finally {
    await close();
  }
}

try {
  for (const engine of [...(IS_LONG ? ['chromium'] : []), 'firefox', 'webkit']) {
    if (BROWSERS[engine]) await tryIn(engine);
    else console.log(`${engine}: not run, since it is not installed. scripts/find-engines.js names its programs.`);
  }
  for (const [file, replay] of made) writeFileSync(file, replay);
  if (made.size > 0) execFileSync(process.execPath, [COMMAND, 'verify', ...made.keys()]);
  console.log(`Node: verified the ${made.size} replays that they made`);
} finally {
  await servers.stop();
}
