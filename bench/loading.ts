import { weighScripts } from '../tests/browser/weigh';
import { withPage } from '../tests/browser/standalone';
import { report } from './measure';

await withPage({}, async (page, address) => {
  const { menu, firstPiece } = await weighScripts(page, address);
  report('script before the menu answers, gzipped', menu / 1000, 'kB');
  report('script by the first falling piece, gzipped', firstPiece / 1000, 'kB');
});
