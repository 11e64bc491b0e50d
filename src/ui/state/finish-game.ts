import { Finesse, Pace, Tally } from '../../components/records';
import type { PastGame } from '../../formats/past-game';
import { cleanName } from '../../formats/player-name';
import type { Score } from '../../formats/score';
import type { LiveGame } from '../../game/game';
import { addGame, idOf } from '../../storage/game-store';
import { deleteUnfinished } from '../../storage/unfinished-store';
import { raiseMashGuard, relaxMashGuard } from '../devices/mash-guard';
import { replayToKeep } from './autosave';
import { forgetDismissals } from './notices';
import { route, type Outcome, type Round } from './route';
import { askToPersist, changeSettings, database, scores, settings } from './saves';

/** How long the last picture of a game stays up. */
const ENDING_MS = 1400;

/** Stores the result at once, and moves on to it after a moment. */
export async function finishGame(round: Round): Promise<void> {
  // A race that was lost has no result to protect, and its player wants the next try.
  raiseMashGuard({ letsRestart: whyUnranked(round) === 'unfinished' || round.isPractice });
  const from = route.value;
  const [outcome] = await Promise.all([store(round), new Promise((resolve) => setTimeout(resolve, ENDING_MS))]);
  relaxMashGuard();
  if (route.value !== from) return;
  route.value = outcome.entry
    ? { screen: 'name-entry', outcome, entry: outcome.entry }
    : { screen: 'leaderboard', outcome };
}

function whyUnranked({ session: { game }, challenge: { board }, isPractice }: Round): Outcome['unranked'] {
  const { status, score } = game.view();
  if (board.rankedBy === 'nothing') return 'no-leaderboard';
  if (isPractice) return 'practice';
  if (game.wasEdited()) return 'edited';
  if (board.rankedBy === 'time') return status === 'won' ? null : 'unfinished';
  return score > 0 ? null : 'no-points';
}

/** What the history says of a game as it stands. */
export function figuresToKeep(game: LiveGame): Omit<PastGame, 'version' | 'id' | 'mode' | 'kind' | 'isPinned'> {
  const { status, timeMs, score, lines } = game.view();
  const has = (name: string): boolean => game.ruleset.systems.some(({ system }) => system.name === name);
  const pieces = has('tally') ? game.world.get(Tally).pieces : null;
  const faults = has('finesse') ? game.world.get(Finesse).faults : null;
  return { status, timeMs, score, lines, pieces, faults, playedAt: Date.now() };
}

async function store(round: Round): Promise<Outcome> {
  const { game } = round.session;
  const { board, mode } = round.challenge;
  const { score, lines, level, timeMs } = game.view();
  const replay = replayToKeep(game);
  const id = replay ? idOf(replay) : round.id;
  const result = { id, name: settings.value.lastName, score, lines, level, timeMs, pace: game.world.get(Pace).points };
  const unranked = whyUnranked(round);
  if (!unranked) forgetDismissals();
  // The smallest and dearest goes first, in case there is room for no more.
  const placing = unranked ? { entry: null, top: await scores.top(board) } : await scores.add(board, result);
  const kind = round.isPractice || game.wasEdited() ? 'practice' : 'played';
  await addGame(database, { ...figuresToKeep(game), id, mode: mode.name, kind, isPinned: false }, replay);
  await deleteUnfinished(database, round.id);
  void askToPersist();
  return { round, result, replay, unranked, ...placing };
}

export async function nameEntry(outcome: Outcome, entry: Score, typed: string): Promise<void> {
  const name = cleanName(typed);
  changeSettings({ lastName: name });
  await scores.rename(entry, name);
  route.value = {
    screen: 'leaderboard',
    outcome: { ...outcome, top: await scores.top(outcome.round.challenge.board) },
  };
}
