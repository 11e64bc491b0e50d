import { problem } from '../../formats/problems';
import type { AnyReplay } from '../../formats/replay';
import { handlingOf } from '../../formats/settings';
import type { UnfinishedGame } from '../../formats/unfinished-game';
import type { Run } from '../../game/run';
import { deleteUnfinished, listUnfinished } from '../../storage/unfinished-store';
import { releaseAll } from '../play/session';
import { texts } from '../texts/texts';
import { reasonOf } from '../texts/reason';
import { catchUp } from './catch-up';
import { lockedGames } from './game-locks';
import { tell } from './notices';
import { ask } from './overlays';
import type { Challenge } from './play-style';
import { recordedGame } from './recorded-game';
import type { LevelTag } from './route';
import { database, refreshSaves, settings } from './saves';
import { startChallenge, startRound } from './start-game';

function handOver(game: Run): void {
  releaseAll(game);
  if (game.systems.some(({ system }) => system.actions.includes('left'))) game.setHandling(handlingOf(settings.value));
}

/** Newest first, without those that a tab is playing. */
export async function gamesToContinue(): Promise<UnfinishedGame[]> {
  const [games, inPlay] = await Promise.all([listUnfinished(database), lockedGames(refreshSaves)]);
  return games.filter(({ id }) => !inPlay.includes(id));
}

export function continueGame({ id, board, style }: UnfinishedGame): Promise<void> {
  return startRound(board, async () => {
    // Another tab may have gone on with it since the list was shown.
    const saved = (await gamesToContinue()).find((other) => other.id === id);
    if (!saved) refreshSaves();
    if (!saved) return null;
    const { replay } = saved;
    const { game, timeline, table, challenge: played } = await recordedGame(replay);
    const playback = await catchUp(replay, game, replay.result.timeMs);
    if (!playback) return null;
    const { mismatchAtMs } = playback;
    if (mismatchAtMs !== null) tell(texts.continuedAsPractice(reasonOf(problem('mismatch', mismatchAtMs))));
    const isPractice = saved.isPractice || mismatchAtMs !== null;
    const challenge = { ...played, style, board, mode: { ...played.mode, name: style.mode, rankedBy: board.rankedBy } };
    const level = saved.level && { ...saved.level, isTest: false };
    handOver(game);
    return {
      id,
      game,
      table,
      timeline: isPractice || board.rankedBy === 'nothing' ? timeline : null,
      challenge,
      isPractice,
      level,
      opening: 'paused',
      again: () => void (level ? restartLevel(replay, challenge, level) : startChallenge(challenge, saved.isPractice)),
    };
  });
}

/** A replay begins with all of its level, even one that has been deleted since. */
function restartLevel(replay: AnyReplay, challenge: Challenge, level: LevelTag): Promise<void> {
  return startRound(challenge.board, async () => {
    const { game, table } = await recordedGame(replay);
    handOver(game);
    const again = (): void => void restartLevel(replay, challenge, level);
    return { game, table, timeline: null, challenge, level, isPractice: false, opening: 'countdown', again };
  });
}

export async function discardGame({ id }: UnfinishedGame): Promise<void> {
  if (await ask(texts.questions.discard)) await deleteUnfinished(database, id);
  refreshSaves();
}

/** Practice from a time in a replay. Restarting comes back to that time. */
export function playFrom(replay: AnyReplay, challenge: Challenge, timeMs: number): Promise<void> {
  return startRound(challenge.board, async () => {
    const { game, timeline, table } = await recordedGame(replay);
    if (!(await catchUp(replay, game, timeMs))) return null;
    handOver(game);
    const again = (): void => void playFrom(replay, challenge, timeMs);
    return { game, table, timeline, challenge, isPractice: true, opening: 'waiting', again };
  });
}
