import { computed } from '@preact/signals';
import { MENU, route } from '../route/route';
import { hasOverlay } from '../stores/overlays';
import { scores } from '../stores/saves';

/** Every tab that is not on the menu holds this lock, shared. */
const BUSY = 'cellfall-busy';
/** The menu fetches a few scripts as it opens. In Chromium, a fetch during the change of worker puts that off by half a minute. */
const SETTLE_MS = 1000;

const isIdle = (): boolean => route.peek() === MENU && !hasOverlay() && scores.unsaved.size === 0;

/** Keeps the game for offline play. A new release takes over only while every tab is on the menu. */
export async function workOffline(): Promise<void> {
  if (!('serviceWorker' in navigator && 'locks' in navigator)) return;
  const { serviceWorker, locks } = navigator;
  let isOutdated = false;
  let leaveBusy: (() => void) | null = null;
  let waiting = (): ServiceWorker | null => null;
  let settling = 0;

  const takeOver = (): void =>
    void locks.request(BUSY, { ifAvailable: true }, (lock) => {
      if (lock && isIdle()) waiting()?.postMessage({ type: 'SKIP_WAITING' });
    });
  const update = (): void => {
    clearTimeout(settling);
    if (!isIdle()) return;
    if (isOutdated) location.reload();
    else if (waiting()) settling = window.setTimeout(takeOver, SETTLE_MS);
  };

  route.subscribe((current) => {
    if (current === MENU) {
      leaveBusy?.();
      leaveBusy = null;
    } else if (!leaveBusy) {
      const left = new Promise<void>((resolve) => (leaveBusy = resolve));
      void locks.request(BUSY, { mode: 'shared' }, () => left).then(update);
    }
  });

  let hasController = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    // The very first worker brings no new code.
    isOutdated = hasController;
    hasController = true;
    update();
  });

  const registration = await serviceWorker.register('./sw.js');
  registration.addEventListener('updatefound', () => registration.installing?.addEventListener('statechange', update));
  registration.installing?.addEventListener('statechange', update);
  waiting = () => registration.waiting;
  // Also whenever a dialog has closed.
  computed(hasOverlay).subscribe(update);
  // Its closing steps back in the history, which cancels a reload.
  window.addEventListener('popstate', update);
  // An installed game may stay open for weeks.
  window.addEventListener('focus', () => void registration.update().then(update, update));
}
