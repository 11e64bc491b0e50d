import { isTyping } from '../devices/keyboard';
import { reportLoadFailure } from '../state/notices';
import { route } from '../state/route';

const opener = (): Promise<typeof import('./open-anything')> => import('./open-anything');

/** A game in play is paused, and so saved, before anything else opens. */
function makeWay(): void {
  if (route.value.screen === 'game') route.value.round.session.pause('away');
}

function openAddress(): void {
  const { hash, pathname, search } = location;
  if (!/^#(ruleset|replay|level)/.test(hash)) return;
  // Or a reload would put the link's content over what the player has done since.
  history.replaceState(null, '', pathname + search);
  makeWay();
  opener().then(({ openText }) => openText(hash), reportLoadFailure);
}

/** Opens what reaches the page from outside: its address, a dropped file, or a pasted link. */
export function watchArrivals(): void {
  openAddress();
  window.addEventListener('hashchange', openAddress);

  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    makeWay();
    opener().then(async ({ openFile }) => {
      for (const file of files) await openFile(file);
    }, reportLoadFailure);
  });

  window.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (isTyping(event) || route.value.screen === 'game' || text.trim() === '') return;
    opener().then(({ openPasted }) => openPasted(text), reportLoadFailure);
  });
}
