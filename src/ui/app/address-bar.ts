// The browser's history mirrors the trail: one entry for each screen on it, which holds the paths that lead there.
// Addresses are after the #, so any static host serves them.
import { computed } from '@preact/signals';
import { goUp, loopInPlay, MENU, trail } from '../route/route';
import { closeDialogs, hasOverlay } from '../stores/overlays';
import { pressBack } from '../widgets/use-screen-keys';
import { isLink, openLink } from './imports';
import { pathsTo } from './screens';

/** The paths of the entry that the browser is at, and of the furthest that is known to lie ahead of it. */
let here: readonly string[] = [];
let furthest: readonly string[] = [];
/** Whether the page itself has asked the browser to move, and it has not yet arrived. */
let isTravelling = false;

/** The menu has no entry before it, so a dialog over it gets one, for Back to close. */
const DIALOG = '/dialog';

function wantedPaths(): string[] {
  const paths = trail.value.map(({ path }) => path);
  return paths.length === 1 && hasOverlay() ? [...paths, DIALOG] : paths;
}

const startsWith = (paths: readonly string[], start: readonly string[]): boolean =>
  start.every((path, index) => paths[index] === path);
const pathsOfEntry = (): string[] | undefined => (history.state as { paths?: string[] } | null)?.paths;

function write(how: 'pushState' | 'replaceState', paths: readonly string[]): void {
  const hash = paths.length > 1 ? `#${paths[paths.length - 1]}` : '';
  try {
    history[how]({ paths }, '', location.pathname + location.search + hash);
    here = furthest = paths;
  } catch {
    // Safari allows only so many changes in a row. The next one catches up.
  }
}

/** Takes the browser to the trail. It moves over entries where it can, since Chromium's Back skips a page that keeps adding them. */
function mirror(): void {
  if (isTravelling) return;
  const wanted = wantedPaths();
  const shared = wanted.findIndex((path, index) => here[index] !== path);
  const depth = startsWith(furthest, wanted) ? wanted.length : Math.min(here.length, shared + 1);
  if (depth !== here.length) {
    isTravelling = true;
    history.go(depth - here.length);
  } else if (shared >= 0) {
    for (let index = shared; index < wanted.length; index++)
      write(index < here.length ? 'replaceState' : 'pushState', wanted.slice(0, index + 1));
  }
}

/** A running game pauses, a dialog closes, and a screen is left as its own keys would leave it. */
function goBack(): void {
  const loop = loopInPlay();
  if (loop?.takesInput && !hasOverlay()) loop.pause('player');
  else if (!pressBack()) goUp();
}

function open(paths: readonly string[]): void {
  const known = trail.peek();
  loopInPlay()?.pause('away');
  closeDialogs();
  trail.value = paths
    .filter((path) => path !== DIALOG)
    .map((path, index) => (known.at(index)?.path === path ? known[index] : { path }));
}

/** For an entry that the page did not make: a first visit, a link, or an address that was typed. */
function adopt(): void {
  const { hash } = location;
  // A link leaves the address, or a reload would put its content over what the player has done since.
  // On a page that is open already, the entry lies on top of the trail, and the mirror steps back from it.
  write('replaceState', [...here, here.length > 0 ? '/opened' : MENU.path]);
  if (isLink(hash)) openLink(hash);
  else open(pathsTo(hash.slice(1) || MENU.path));
}

function onMove(): void {
  const [before, paths, wasAsked] = [here, pathsOfEntry(), isTravelling];
  isTravelling = false;
  if (!paths) adopt();
  else {
    here = paths;
    if (!startsWith(furthest, paths)) furthest = paths;
    if (wasAsked) mirror();
    else if (paths.length === before.length - 1 && startsWith(before, paths)) goBack();
    else open(paths);
  }
  mirror();
}

/** Opens the screen in the address, and from then on keeps the two in step. */
export function watchAddress(): void {
  history.scrollRestoration = 'manual';
  onMove();
  window.addEventListener('popstate', onMove);
  computed(() => wantedPaths().join()).subscribe(mirror);
}
