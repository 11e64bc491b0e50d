import type { FunctionComponent, JSX } from 'preact';
import type { GameName } from '../../formats/level/level';
import { adapterLoaders } from '../play/game-adapter';
import { MENU, type Route } from '../route/route';
import { Backdrop } from '../screens/menu/backdrop';
import { MenuScreen } from '../screens/menu/menu-screen';
import { once } from '../stores/once';
import { Skyline } from '../widgets/skyline';
import navaid from 'navaid';

type Params = Readonly<Record<'game' | 'id' | 'day', string>>;

interface ScreenEntry {
  /** As `html[data-screen]` gives it. */
  readonly name: string;
  /** Fetches the screen's code and what it shows. Null if that is gone, or if the player cancels. */
  readonly open: (params: Params, route: Route) => JSX.Element | Promise<JSX.Element | null>;
  /** The screen above it, when its address is opened afresh. The default is the menu. */
  readonly above?: (params: Params) => string;
  /** What lies behind it. */
  readonly Behind?: FunctionComponent;
}

// A second `import()` would take a turn of the event loop, in which a key could reach the game that was just replaced.
const games = once(() => import('../screens/game/game-screen'));
const matches = once(() => import('../screens/match/open'));
/** With all that an online match leads to, since the network may be gone by then. */
const rooms = once(async () => (await Promise.all([import('../screens/room/open'), matches()]))[0]);
const gallery = once(() => import('../screens/gallery/open'));
const results = once(() => import('../screens/result/open'));

/** Every screen, by its address. Only the menu comes with the first download. */
const SCREENS: Readonly<Record<string, ScreenEntry>> = {
  '/': { name: 'menu', Behind: Backdrop, open: () => <MenuScreen /> },
  '/solo': {
    name: 'solo',
    Behind: Skyline,
    open: async () => (await import('../screens/solo/solo-screen')).openSolo(),
  },
  '/versus': {
    name: 'versus',
    Behind: Skyline,
    open: async () => (await import('../screens/versus/versus-screen')).openVersus(),
  },
  '/match/:id': {
    name: 'game',
    above: () => '/versus',
    open: async ({ id }, route) => (await matches()).openMatch(id, route),
  },
  '/match-result/:id': {
    name: 'match-result',
    Behind: Skyline,
    open: async ({ id }, route) => (await matches()).openMatchResult(id, route),
  },
  '/match-replay/:id': {
    name: 'replay',
    above: ({ id }) => `/match-result/${id}`,
    open: async ({ id }, route) => (await matches()).openMatchReplay(id, route),
  },
  '/room/:id': {
    name: 'room',
    Behind: Skyline,
    open: async ({ id }) => (await rooms()).openRoom(id),
  },
  '/online-match/:id': {
    name: 'game',
    above: ({ id }) => `/room/${id}`,
    open: async ({ id }) => (await rooms()).openOnlineMatch(id),
  },
  '/shared/:id/:day?': {
    name: 'shared',
    Behind: Skyline,
    open: async ({ id, day }) => (await import('../screens/shared/shared-screen')).openShared(id, day),
  },
  '/gallery/:id?': {
    name: 'gallery',
    open: async ({ id }) => (await gallery()).openGallery(id),
  },
  '/item/:id': {
    name: 'item',
    Behind: Skyline,
    above: () => '/gallery',
    open: async ({ id }) => (await gallery()).openItem(id),
  },
  '/records': {
    name: 'leaderboard',
    Behind: Skyline,
    open: async () => (await import('../screens/records/records-screen')).openRecords(),
  },
  '/history': {
    name: 'history',
    Behind: Skyline,
    open: async () => (await import('../screens/history/history-screen')).openHistory(),
  },
  '/settings': {
    name: 'settings',
    Behind: Skyline,
    open: async () => (await import('../screens/settings/settings-screen')).openSettings(),
  },
  '/workbench': {
    name: 'workbench',
    open: async (_, route) => (await import('../screens/workbench/open')).openWorkbench(route),
  },
  '/game/:id': {
    name: 'game',
    open: async ({ id }, route) => (await games()).openGame(id, route),
  },
  '/drill/:id': {
    name: 'game',
    above: () => '/levels/blocks',
    open: async ({ id }, route) =>
      (await games()).openGame(id, route, async () => (await import('../levels/play-level')).reopenDrill(id)),
  },
  '/result/:id': {
    name: 'leaderboard',
    Behind: Skyline,
    open: async ({ id }, route) => (await results()).openResult(id, route),
  },
  '/result/:id/name': {
    name: 'name-entry',
    Behind: Skyline,
    open: async ({ id }, route) => (await results()).openNameEntry(id, route),
  },
  '/result/:id/level': {
    name: 'level-result',
    Behind: Skyline,
    open: async ({ id }, route) => (await results()).openLevelResult(id, route),
  },
  '/replay/:id': {
    name: 'replay',
    open: async ({ id }, route) => (await import('../screens/replay/open')).openReplay(id, route),
  },
  '/review/:id': {
    name: 'review',
    open: async ({ id }, route) => (await import('../screens/review/open')).openReview(id, route),
  },
  '/levels/:game': {
    name: 'levels',
    open: async ({ game }, route) =>
      (await import('../screens/levels/picker-screen')).openPicker(game as GameName, route),
  },
  '/editor/:game/:id': {
    name: 'editor',
    above: ({ game }) => `/levels/${game}`,
    open: async ({ id }) => (await import('../screens/editor/editor-screen')).openEditor(id),
  },
  '/level-workbench/:game/:id': {
    name: 'level-bench',
    above: ({ game, id }) => `/editor/${game}/${id}`,
    open: async ({ id }) => (await import('../screens/workbench/level-workbench')).openLevelWorkbench(id),
  },
};

type Match = ScreenEntry & { readonly params: Params };

/** Null for an address that no screen has. */
export function screenAt(path: string): Match | null {
  let match: Match | null = null;
  const router = navaid();
  for (const [pattern, entry] of Object.entries(SCREENS)) {
    router.on(pattern, (params = {}) => {
      // A part that is left out is null.
      const [game, id, day] = ['game', 'id', 'day'].map(
        (part) => (params as Partial<Record<string, string>>)[part] ?? '',
      );
      if (game === '' || adapterLoaders.has(game))
        match = { ...entry, params: { game, day, id: decodeURIComponent(id) } };
    });
  }
  try {
    router.run(path);
  } catch {
    // Its escapes are broken.
  }
  return match;
}

/** The addresses from the menu down to this one. */
export function pathsTo(path: string): string[] {
  const match = screenAt(path);
  if (!match || match.name === 'menu') return [MENU.path];
  return [...pathsTo(match.above?.(match.params) ?? MENU.path), path];
}
