import { useEffect, useState } from 'preact/hooks';
import type { GameName } from '../../formats/level/level';
import type { AnyReplay } from '../../formats/replay/replay';
import type { GameDisplay } from '../../player/game-display';
import type { Milestones } from '../../runtime/replay/milestones';
import type { Simulation } from '../../runtime/simulation';
import type { GameLevels } from '../levels/game-levels';
import { reportLoadFailure } from '../stores/notices';
import type { Filing } from './filing';

/** All that the screens and flows know of a game. There is one for the blocks and one for Pegs, in ../games. */
export interface GameAdapter {
  readonly display: GameDisplay;
  /** What a turn of it is called, and the events that mark one. */
  readonly steps: 'pieces' | 'shots';
  readonly milestones: Milestones;
  /** Before a timed start, and after a pause. */
  readonly countdownMs: number;
  /** Whether its practice has undo and hints. */
  readonly hasCoach: boolean;
  /** The game that one of its replays begins with, and what that was played as. */
  readonly open: (replay: AnyReplay) => Promise<Filing & { readonly game: Simulation }>;
  /** For a game that is no longer in play. */
  readonly retire: (game: Simulation) => void;
  /** The board, the queue and the hold, if a position can be passed on as text. */
  readonly positionOf?: (game: Simulation) => [board: readonly string[], queue: string, hold: string];
  /** What turns the end of a game into a level of the other game, if there is anything to make one of. */
  readonly shatterOf?: (game: Simulation) => (() => void) | undefined;
  /** Its levels and their editor, which are fetched only when they are wanted. */
  readonly loadLevels: () => Promise<GameLevels>;
}

/** The app fills this in as it starts, so that no flow has to import a game. */
export const adapterLoaders = new Map<string, () => Promise<GameAdapter>>();

export async function loadAdapter(game: GameName): Promise<GameAdapter> {
  const load = adapterLoaders.get(game);
  if (!load) throw new Error(`There is no game called "${game}".`);
  return load();
}

/** Modes and rulesets are all of the falling-block game. */
export const loadModeAdapter = (): Promise<GameAdapter> => loadAdapter('blocks');

/** Null until it has loaded. */
export function useModeAdapter(): GameAdapter | null {
  const [adapter, setAdapter] = useState<GameAdapter | null>(null);
  useEffect(() => void loadModeAdapter().then(setAdapter, reportLoadFailure), []);
  return adapter;
}

declare global {
  interface Window {
    /** The player's current or last game, for tinkering from the console. */
    cellfall: { game: Simulation | null };
  }
}

let retireLast = (): void => undefined;

/** Makes a game the player's current one, and retires the one before. */
export function putInPlay(adapter: GameAdapter, game: Simulation): void {
  retireLast();
  retireLast = () => adapter.retire(game);
  window.cellfall.game = game;
}
