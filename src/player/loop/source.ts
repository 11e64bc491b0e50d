import type { Simulation } from '../../runtime/simulation';

/** The boards of a loop, and what moves them: one game, a round that is played here or in a room, or a replay. */
export interface Source {
  readonly games: readonly Simulation[];
  advance: (ticks: number) => void;
  /** Without it the boards are only watched. */
  give?: (seat: number, action: string, value: number) => void;
  /** Null while it goes on. */
  end: () => { readonly winners: readonly number[] } | null;
  /** Work that goes on even while it stands still. It returns whether the boards are on their way to another time. */
  seek?: () => boolean;
  /** For a round that keeps somebody else's time, and so never pauses. */
  readonly clock?: {
    /** How many ticks the boards trail it by, at a time of the page's. That is below 0 in the countdown. */
    readonly dueTicks: (atMs: number) => number;
    readonly onPause: () => void;
    /** Whether an event that a board is sending now has not been shown before. */
    readonly isNews: (seat: number) => boolean;
  };
}

export const sourceOfGame = (game: Simulation): Source => ({
  games: [game],
  advance: game.advance,
  give: (_seat, action, value) => game.give(action, value),
  end: () => (game.world.clock.status === 'playing' ? null : { winners: [] }),
});
