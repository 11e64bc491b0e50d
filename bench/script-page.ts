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

/** Presses left and right in turn, each between two frames. */
async function shareShown(count: number): Promise<number> {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  let [moves, shown] = [0, 0];
  window.cellfall.game.listen(({ name }) => (moves += Number(name === 'PieceSteered')));
  for (let press = 0; press < count; press++) {
    const [before, key] = [moves, { code: press % 2 ? 'ArrowLeft' : 'ArrowRight', bubbles: true }];
    for (const type of ['keydown', 'keyup']) document.activeElement.dispatchEvent(new KeyboardEvent(type, key));
    await frame();
    shown += Number(moves > before);
  }
  return (100 * shown) / count;
}

await withPage({}, async (page, address) => {
  for (const file of readdirSync('src/systems/mods').filter((name) => name !== 'autoplay.ts')) {
    await page.goto('about:blank');
    await openLink(page, address, modOf(file));
    await page.getByRole('application').focus();
    report(`keys shown in the next frame under ${file}`, await page.evaluate(shareShown, 60), '%');
  }
});
