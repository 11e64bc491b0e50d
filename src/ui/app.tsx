import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { TileDefinition } from './art/cell-art';
import { Skyline } from './art/skyline';
import { Backdrop } from './parts/backdrop';
import { Notices } from './parts/notices';
import { Overlays } from './parts/overlays';
import { GameScreen } from './screens/game/game-screen';
import { LeaderboardScreen } from './screens/leaderboard/leaderboard-screen';
import { MenuScreen } from './screens/menu-screen';
import { NameEntryScreen } from './screens/name-entry-screen';

import { hasOverlay } from './state/overlays';
import { route, type Route } from './state/route';

function screenOf(current: Route): JSX.Element {
  switch (current.screen) {
    case 'menu':
      return <MenuScreen />;
    case 'settings':
    case 'workbench':
    case 'history':
    case 'replay':
      return <current.Screen />;
    case 'game':
      return <GameScreen key={current.round} round={current.round} />;
    case 'name-entry':
      return <NameEntryScreen outcome={current.outcome} entry={current.entry} />;
    case 'leaderboard':
      return <LeaderboardScreen outcome={current.outcome} />;
  }
}

export function App(): JSX.Element {
  const { screen } = route.value;
  useLayoutEffect(() => {
    document.documentElement.dataset.screen = screen;
    window.scrollTo(0, 0);
    // So that a screen reader says where the player is now.
    const heading = document.querySelector('h1');
    if (!heading || document.activeElement !== document.body) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }, [screen]);

  return (
    <>
      <TileDefinition />
      {screen === 'menu' ? <Backdrop /> : !['game', 'workbench', 'replay'].includes(screen) && <Skyline />}
      <Notices />
      <div class="screen" inert={hasOverlay()}>
        {screenOf(route.value)}
      </div>
      <Overlays />
    </>
  );
}
