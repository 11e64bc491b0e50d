import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { TileDefinition } from './art/cell-art';
import { Skyline } from './art/skyline';
import { Backdrop } from './parts/backdrop';
import { Notices } from './parts/notices';
import { Overlays } from './parts/overlays';
import { MenuScreen } from './screens/menu-screen';
import { loadPlay } from './screens/open-screen';
import { reportLoadFailure, tell } from './state/notices';
import { hasOverlay } from './state/overlays';
import { route, showMenu, type Route } from './state/route';
import { reasonOf } from './texts/reason';

const OVER_SKYLINE: readonly Route['screen'][] = ['settings', 'history', 'leaderboard', 'name-entry', 'level-result'];

const loadResults = (): Promise<typeof import('./screens/result-screens')> => import('./screens/result-screens');

function screenOf(current: Route): JSX.Element | Promise<JSX.Element> {
  switch (current.screen) {
    case 'menu':
      return <MenuScreen />;
    case 'settings':
    case 'workbench':
    case 'history':
    case 'replay':
      return <current.Screen />;
    case 'game':
      return loadPlay().then(({ GameScreen }) => <GameScreen key={current.round} round={current.round} />);
    case 'name-entry':
      return loadResults().then(({ NameEntryScreen }) => (
        <NameEntryScreen outcome={current.outcome} entry={current.entry} />
      ));
    case 'leaderboard':
      return loadResults().then(({ LeaderboardScreen }) => <LeaderboardScreen outcome={current.outcome} />);
    case 'levels':
    case 'editor':
    case 'level-bench':
    case 'level-result':
      return import('./screens/levels/screens').then(({ screenOfLevels }) => screenOfLevels(current));
  }
}

/** The last screen stays until the next is ready. */
const shown = signal<{ screen: Route['screen']; element: JSX.Element }>({ screen: 'menu', element: <MenuScreen /> });

route.subscribe((current) => {
  const show = (element: JSX.Element): void => {
    if (route.peek() !== current) return;
    window.scrollTo(0, 0);
    shown.value = { screen: current.screen, element };
  };
  const made = screenOf(current);
  if (!(made instanceof Promise)) show(made);
  else {
    made.then(show, (error: unknown) => {
      showMenu();
      reportLoadFailure(error);
    });
  }
});

export function App(): JSX.Element {
  const { screen, element } = shown.value;
  // A screen that fails must not leave a blank page.
  useErrorBoundary((error: unknown) => {
    reportError(error);
    showMenu();
    tell(reasonOf(error));
  });
  useLayoutEffect(() => {
    document.documentElement.dataset.screen = screen;
    // So that a screen reader says where the player is now.
    const heading = document.querySelector('h1');
    if (!heading || document.activeElement !== document.body) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }, [screen]);

  return (
    <>
      <TileDefinition />
      {screen === 'menu' ? <Backdrop /> : OVER_SKYLINE.includes(screen) && <Skyline />}
      <Notices />
      <div class="screen" inert={hasOverlay()}>
        {element}
      </div>
      <Overlays />
    </>
  );
}
