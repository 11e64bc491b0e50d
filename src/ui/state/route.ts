import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { Score } from '../../formats/score';
import type { Placing, Result } from '../../storage/score-store';
import type { Controls } from '../play/controls';
import type { Session } from '../play/session';
import type { Stage } from '../stage/stage';
import type { Challenge } from './play-style';

/** A game in play. */
export interface Round {
  readonly challenge: Challenge;
  readonly session: Session;
  readonly controls: Controls;
  readonly stage: Stage;
  /** The top entry when the game began. */
  readonly best: Score | null;
}

/** A finished game. */
export interface Outcome extends Placing {
  readonly round: Round;
  readonly result: Result;
  /** Why it was not offered to the leaderboard. */
  readonly unranked: 'no-points' | 'unfinished' | 'no-leaderboard' | 'edited' | null;
}

export type Route =
  | { readonly screen: 'menu' }
  | { readonly screen: 'settings' | 'workbench'; readonly Screen: FunctionComponent }
  | { readonly screen: 'game'; readonly round: Round }
  | { readonly screen: 'name-entry'; readonly outcome: Outcome; readonly entry: Score }
  | { readonly screen: 'leaderboard'; readonly outcome?: Outcome };

export const route = signal<Route>({ screen: 'menu' });

export function showMenu(): void {
  route.value = { screen: 'menu' };
}

export function showLeaderboard(): void {
  route.value = { screen: 'leaderboard' };
}
