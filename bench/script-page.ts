// In Chromium: how much later a link with a script reaches its first piece, and whether keys show in the next frame under one.
import { readdirSync, readFileSync } from 'node:fs';
import { writeLink } from '../src/formats/reading/link';
import { RULESET, rulesetData } from '../src/formats/ruleset/ruleset-file';
import { findMode } from '../src/runtime/blocks/options';
import { rulesetOf } from '../src/runtime/lists/ruleset-mode';
import { withPage } from '../tests/browser/standalone';
import { scripted } from '../tests/support/scripts';
import { percentile, report } from './measure';

const modOf = (file: string) => scripted(readFileSync(`src/systems/mods/${file}`, 'utf8'));

/** From a new browser's first request to a piece in play. */
async function openLink(page, address: string, ruleset: object): Promise<number> {
  await page.goto(await writeLink(address, RULESET, ruleset));
  const handle = await page.waitForFunction(() => window.cellfall?.game?.view().timeMs > 0 && performance.now());
  return handle.jsonValue();
}

for (const [what, ruleset] of [
  ['no script', rulesetData(rulesetOf(findMode('marathon')))],
  ['a script', modOf('focus.ts')],
]) {
  const times: number[] = [];
  for (let run = 0; run < 3; run++)
    await withPage({}, async (page, address) => void times.push(await openLink(page, address, ruleset)));
  report(`a link with ${what} reaches its first piece after`, percentile(times, 0.5), 'ms');
}

/** Counts the presses, and those that the game had taken by the end of the next frame. */
function watchKeys(): void {
  const tally = (window.tally = { presses: 0, steers: 0, shown: 0 });
  window.cellfall.game.listen(({ name, data }) => (tally.steers += Number(name === 'PieceSteered' && data.isHalfTurn)));
  function note(): void {
    const before = tally.steers;
    tally.presses++;
    requestAnimationFrame(() => setTimeout(() => (tally.shown += Number(tally.steers > before))));
  }
  window.addEventListener('keydown', note, true);
}

await withPage({}, async (page, address) => {
  for (const file of readdirSync('src/systems/mods')) {
    await page.goto('about:blank');
    await openLink(page, address, modOf(file));
    await page.getByRole('application').focus();
    await page.evaluate(watchKeys);
    // The half turn, which autoplay never presses itself.
    for (let press = 0; press < 50; press++) await page.keyboard.press('a', { delay: 60 });
    const { shown, presses } = await page.evaluate(() => window.tally);
    report(`keys shown in the next frame under ${file}`, (100 * shown) / presses, '%');
  }
});
