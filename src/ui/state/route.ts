import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { GameName } from '../../formats/level';
import type { Level } from '../../formats/level-file';
import type { AnyReplay } from '../../formats/replay';
import type { Score } from '../../formats/score';
import type { Placing, Result } from '../../storage/score-store';
import type { Coach } from '../play/coach';
import type { Controls } from '../play/controls';
import type { Session } from '../play/session';
import type { Stage } from '../stage/stage';
import { dropAnswer, reportLoadFailure } from './notices';
import type { Challenge } from './play-style';
import type { Table } from './table';

/** Which level a game is of. A test is one that the editor started. */
export interface LevelTag {
  readonly game: GameName;
  readonly id: string;
  readonly hint: string;
  readonly isTest: boolean;
}

/** A game in play. */
export interface Round {
  /** That of its save. */
  readonly id: string;
  readonly challenge: Challenge;
  readonly session: Session;
  readonly controls: Controls;
  readonly stage: Stage;
  /** The top entry when the game began. */
  readonly best: Score | null;
  readonly isPractice: boolean;
  readonly level?: LevelTag;
  /** For a game of Pegs. */
  readonly table?: Table;
  /** In unranked play. */
  readonly coach: Coach | null;
  /** Starts another like it. */
  readonly again: () => void;
}

/** A finished game. */
export interface Outcome extends Placing {
  readonly round: Round;
  readonly result: Result;
  readonly replay: AnyReplay | null;
  /** Why it was not offered to the leaderboard. */
  readonly unranked: 'no-points' | 'unfinished' | 'no-leaderboard' | 'edited' | 'practice' | null;
}

export interface LevelOutcome extends Outcome {
  readonly tag: LevelTag;
}

export interface EditorRoute {
  readonly screen: 'editor' | 'level-bench';
  readonly game: GameName;
}

/** A `guest` is a level from a file or a link, `pasted` some text to import, and `stack` a board to make a level of. */
export type LevelRoute =
  | {
      readonly screen: 'levels';
      readonly game: GameName;
      readonly guest?: Level;
      readonly pasted?: string;
      readonly stack?: readonly string[];
    }
  | EditorRoute
  | { readonly screen: 'level-result'; readonly game: GameName; readonly outcome: LevelOutcome };

type PlayRoute =
  | { readonly screen: 'game'; readonly round: Round }
  | { readonly screen: 'name-entry'; readonly outcome: Outcome; readonly entry: Score }
  | { readonly screen: 'leaderboard'; readonly outcome?: Outcome };

type FetchedScreen = 'settings' | 'workbench' | 'history' | 'replay';

export type Route =
  | { readonly screen: 'menu' }
  | PlayRoute
  | LevelRoute
  | { readonly screen: FetchedScreen; readonly Screen: FunctionComponent };

export const route = signal<Route>({ screen: 'menu' });

/** Whether a game is being made ready. */
export const isStarting = signal(false);

export function showMenu(): void {
  route.value = { screen: 'menu' };
}

export function showLeaderboard(): void {
  route.value = { screen: 'leaderboard' };
}

export function showLevels(game: GameName, pasted?: string): void {
  dropAnswer();
  route.value = { screen: 'levels', game, pasted };
}

export function showGuest(guest: Level): void {
  dropAnswer();
  route.value = { screen: 'levels', game: guest.game, guest };
}

/** Back to where a level was started from. */
export function leaveLevel({ game, isTest }: LevelTag): void {
  route.value = { screen: isTest ? 'editor' : 'levels', game };
}

/** Goes to a screen once it has loaded, unless that gives up with null or the player has gone elsewhere. */
export function showFetched(screen: FetchedScreen, load: () => Promise<FunctionComponent | null>): void {
  const from = route.value;
  load().then((Screen) => {
    if (!Screen || route.value !== from) return;
    dropAnswer();
    route.value = { screen, Screen };
  }, reportLoadFailure);
}
