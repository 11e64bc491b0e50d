import { computed, signal } from '@preact/signals';
import type { GameName } from '../../formats/level/level';
import type { MatchReplay } from '../../formats/replay/match-replay';
import type { AnyReplay } from '../../formats/replay/replay';
import type { RulesetFile } from '../../formats/ruleset/ruleset-file';
import { GALLERY_PREFIX } from '../../geometry/tables/online-limits';
import type { GameLoop } from '../../player/loop/game-loop';
import type { Rounds } from '../../player/match/rounds';
import type { ActiveGame, Outcome } from '../play/active-game';
import type { LevelTag } from '../play/filing';
import type { Script } from '../../engine/script';
import { tabSignal } from '../stores/tab-storage';

/** For the review of a board of a match: whose it is, in words, and the match that gets its accuracy. */
export interface ReviewedBoard {
  readonly about: string;
  readonly matchId?: string;
}

/** A screen's address. What it shows may come along; after a reload, the screen finds that again by the address. */
export interface Route {
  readonly path: string;
  readonly active?: ActiveGame;
  /** A match in play, and the replay of one to look at. */
  readonly rounds?: Rounds;
  readonly matchReplay?: MatchReplay;

  readonly board?: ReviewedBoard;
  readonly outcome?: Outcome;
  readonly replay?: AnyReplay;
  readonly ruleset?: RulesetFile;
  /** For the Workbench to add. */
  readonly script?: Script;
  /** Text for the picker to import. */
  readonly pasted?: string;
  /** An item's page opens at its board. */
  readonly isForBoard?: boolean;
}

export const MENU: Route = { path: '/' };

/** The way from the menu to the screen that is open. Back takes one off its end. */
export const trail = signal<readonly Route[]>([MENU]);
export const route = computed(() => trail.value[trail.value.length - 1]);

/** Whether a game is being made ready. */
export const isStarting = signal(false);

/** The player's own game, while one is in play. */
export const loopInPlay = (): GameLoop | undefined => route.peek().active?.loop ?? route.peek().rounds?.loop.peek();

const screenOf = ({ path }: Route): string => path.split('/')[1];

/** There is no way back into these. */
const IN_PLAY = ['game', 'drill', 'match', 'online-match'];

/** A game that is started from a result takes its place. */
const RESULT_OF: Partial<Record<string, string>> = { game: 'result', match: 'match-result' };

/** Opens a screen below the present one, or in its place if it is of the same kind. */
export function show(next: Route): void {
  const screen = screenOf(next);
  const kept = trail.peek().filter((step) => !IN_PLAY.includes(screenOf(step)));
  // An item links to others, from which Back returns.
  const replaces =
    screen === 'item' ? next.path === route.peek().path : [screen, RESULT_OF[screen]].includes(screenOf(route.peek()));
  if (replaces && kept.at(-1) === route.peek()) kept.pop();
  const likes = kept.flatMap((step, index) => (screenOf(step) === screen ? index : []));
  // A player is in one room. Any other screen can be on the trail twice, so that going round and round does not lengthen it.
  if (screen === 'room') kept.splice(likes.at(0) ?? kept.length);
  else if (likes.length > 1) kept.splice(likes[0], likes[1] - likes[0]);
  trail.value = [...kept, next];
}

export function goUp(): void {
  if (trail.peek().length > 1) trail.value = trail.peek().slice(0, -1);
}

export function showMenu(): void {
  trail.value = [MENU];
}

export function showScreen(
  name: 'solo' | 'versus' | 'records' | 'history' | 'settings' | 'workbench' | 'gallery',
): void {
  show({ path: `/${name}` });
}

export function showLevels(game: GameName, pasted?: string): void {
  trail.value = [MENU, { path: `/levels/${game}`, pasted }];
}

/** A stored replay by its id, or one that is at hand. */
export function showReplay(id: string, replay?: AnyReplay): void {
  show({ path: `/replay/${encodeURIComponent(id)}`, replay });
}

export function showReview(id: string, replay?: AnyReplay, board?: Route['board']): void {
  show({ path: `/review/${encodeURIComponent(id)}`, replay, board });
}

/** Whether the screen above this one is a review. */
export const isUnderReview = (): boolean => trail.value.slice(-2, -1).some((step) => screenOf(step) === 'review');

/** Likewise for a match. */
export function showMatch(screen: 'match-result' | 'match-replay', id: string, matchReplay?: MatchReplay): void {
  show({ path: `/${screen}/${encodeURIComponent(id)}`, matchReplay });
}

/** With a day, it is that day's board, or that week's. */
export function showSharedBoard(board: string, day?: string): void {
  if (board.startsWith(GALLERY_PREFIX)) showItem(board.slice(GALLERY_PREFIX.length), true);
  else show({ path: `/shared/${encodeURIComponent(board)}${day ? `/${day}` : ''}` });
}

export function showItem(id: string, isForBoard = false): void {
  show({ path: `/item/${encodeURIComponent(id)}`, isForBoard });
}

/** How far down the trail the gallery or its item is, or 0 if neither is on it. */
export const galleryDepth = (): number =>
  trail.value.findLastIndex((step) => ['gallery', 'item'].includes(screenOf(step))) + 1;

/** The code of the room that this screen is, or lies below. */
export function roomAbove(): string | undefined {
  return trail.value.find((step) => screenOf(step) === 'room')?.path.split('/')[2];
}

export function showRuleset(ruleset: RulesetFile): void {
  show({ path: '/workbench', ruleset });
}

export function showScript(script: Script): void {
  show({ path: '/workbench', script });
}

const visited = new WeakSet<Route>();

/** Coming back up to a screen, as from a replay, must not open what its route brought once more. */
export function isFirstVisit(to: Route): boolean {
  return !visited.has(to) && visited.add(to).has(to);
}

/** Back to where a level was started from. */
export function leaveLevel({ game, isTest }: LevelTag): void {
  if (isTest) goUp();
  else if (galleryDepth() > 0) trail.value = trail.peek().slice(0, galleryDepth());
  else showLevels(game);
}

/** The tab that the settings are on, if one has been chosen. */
export const settingsSection = tabSignal<string | null>('settings', null);
