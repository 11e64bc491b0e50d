import { isTyping } from '../../player/input/keyboard';
import { loopInPlay } from '../route/route';
import { reportLoadFailure } from '../stores/notices';
import { closeDialogs, hasOverlay } from '../stores/overlays';

const opener = (): Promise<typeof import('../files/open-anything')> => import('../files/open-anything');

/** A game in play is paused, and so saved, before anything else opens. */
function makeWay(): void {
  loopInPlay()?.pause('away');
  closeDialogs();
}

export const isLink = (hash: string): boolean => /^#(ruleset|replay|level)/.test(hash);

export function openLink(hash: string): void {
  makeWay();
  opener().then(({ openText }) => openText(hash), reportLoadFailure);
}

/** Opens a file that is dropped on the page, or a link or a board that is pasted. */
export function watchImports(): void {
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    makeWay();
    opener()
      .then(({ openFiles }) => openFiles(files))
      .catch(reportLoadFailure);
  });

  window.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (isTyping(event) || loopInPlay() || hasOverlay() || text.trim() === '') return;
    opener().then(({ openPasted }) => openPasted(text), reportLoadFailure);
  });
}
