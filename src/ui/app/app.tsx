import { signal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { HostContext } from '../../player/host';
import { TileDefinition } from '../../player/hud/cell-art';
import { route, showMenu, trail, type Route } from '../flows/route';
import { reasonOf } from '../i18n/reason';
import { reportLoadFailure, tell } from '../stores/notices';
import { hasOverlay } from '../stores/overlays';
import { siteHost } from '../stores/player-host';
import { Notices } from './notices';
import { Overlays } from './overlays';
import { screenAt } from './screens';

interface Shown {
  readonly name: string;
  readonly element: JSX.Element;
  readonly Behind?: FunctionComponent;
  readonly trail: readonly Route[];
}

/** The last screen stays until the next is ready. */
const shown = signal<Shown | null>(null);

/** Opens each screen that the trail comes to. If one can't be opened, the player stays where they were. */
export function watchRoute(): void {
  route.subscribe((current) => {
    if (shown.peek()?.trail.at(-1) === current) return;
    const screen = screenAt(current.path);
    const settle = (element?: JSX.Element | null): void => {
      if (route.peek() !== current) return;
      if (screen && element) {
        window.scrollTo(0, 0);
        shown.value = { ...screen, element, trail: trail.peek() };
      } else trail.value = shown.peek()?.trail ?? trail.peek().slice(0, -1);
    };
    const opened = screen?.open(screen.params, current);
    if (!(opened instanceof Promise)) settle(opened);
    else {
      opened.then(settle, (error: unknown) => {
        settle();
        reportLoadFailure(error);
      });
    }
  });
}

export function App(): JSX.Element {
  const { name, element, Behind } = shown.value ?? {};
  // A screen that fails must not leave a blank page.
  useErrorBoundary((error: unknown) => {
    reportError(error);
    showMenu();
    tell(reasonOf(error));
  });
  useLayoutEffect(() => {
    if (name) document.documentElement.dataset.screen = name;
    // So that a screen reader says where the player is now.
    const heading = document.querySelector('h1');
    if (!heading || document.activeElement !== document.body) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }, [name]);

  return (
    <HostContext.Provider value={siteHost}>
      <TileDefinition />
      {Behind && <Behind />}
      <Notices />
      <div class="screen" inert={hasOverlay()}>
        {element}
      </div>
      <Overlays />
    </HostContext.Provider>
  );
}
