import { Well } from '../../components/resources';
import { problem } from '../../formats/reading/problems';
import type { AnyReplay } from '../../formats/replay/replay';
import type { UnfinishedGame } from '../../formats/saves/unfinished-game';
import { DAILY } from '../../geometry/tables/online-limits';
import { texts } from '../../locales/en/core';
import { reasonOf } from '../../locales/reason';
import { releaseAll } from '../../player/loop/game-loop';
import type { Leaderboard } from '../../runtime/leaderboards/ranking';
import type { Simulation } from '../../runtime/simulation';
import { listTickets } from '../../storage/ticket-store';
import { startDaily } from '../online/daily';
import { tellAhead } from '../stores/notices';
import { ask } from '../stores/overlays';
import { endings, refreshSaves } from '../stores/saves';
import type { PreparedGame } from './active-game';
import { catchUp } from './catch-up';
import { gamesToContinue } from './end-game';
import type { LevelTag } from './filing';
import { handlingsIn, setupOf } from './game-setup';
import { recordedGame, type RecordedGame } from './recorded-game';
import { seedFor, startGame, startMode, startSetup } from './start-game';

/** Rules that are not in the menu can't say what handling they fix, so a game under them keeps the one that it had. */
const isInMenu = ({ style, board }: UnfinishedGame): boolean =>
  setupOf(style.mode, style.options).leaderboard.key === board.key;

function handOver({ game, style }: RecordedGame, takesHandling = true): void {
  releaseAll(game);
  if (takesHandling && game.systems.some(({ system }) => system.actions.includes('left')))
    handlingsIn(style.mode, game.world.get(Well)).forEach((handling, player) => game.setHandling(handling, player));
}

export function continueGame({ id, board }: UnfinishedGame): Promise<void> {
  return startGame(
    board,
    async () => {
      // Another tab may have gone on with it since the list was shown.
      const saved = (await gamesToContinue()).find((other) => other.id === id);
      if (saved) endings.take(saved);
      else refreshSaves();
      return saved ? prepareSaved(saved) : null;
    },
    id,
  );
}

/** Plays a save up to its end. Null if the player cancels that. */
export async function prepareSaved(saved: UnfinishedGame, isTest = false): Promise<PreparedGame | null> {
  const { id, replay, style, board: leaderboard } = saved;
  const recorded = await recordedGame(replay);
  const { game } = recorded;
  const playback = await catchUp(replay, game, replay.result.timeMs);
  if (!playback) return null;

  const { mismatchAtMs } = playback;
  if (mismatchAtMs !== null) tellAhead(texts.continuedAsPractice(reasonOf(problem('mismatch', mismatchAtMs))));
  const isPractice = saved.isPractice || mismatchAtMs !== null;
  const level = saved.level && { ...saved.level, isTest };
  handOver(recorded, isInMenu(saved));
  const again = (): void => void (level ? restartLevel(saved, level) : restartMode(saved, game));
  return { ...recorded, id, style, leaderboard, isPractice, level, opening: 'paused', again };
}

function restartMode(saved: UnfinishedGame, { world, listed: systems, own }: Simulation): Promise<void> {
  const { style, board: leaderboard, isPractice, replay } = saved;
  if (listTickets().some(({ board, seed }) => board === DAILY && seed === replay.seed)) return startDaily();
  if (isInMenu(saved)) return startMode(setupOf(style.mode, style.options), isPractice);
  const fixed = 'handling' in replay ? replay.handling : undefined;
  return startSetup({ style, leaderboard, rules: { well: world.get(Well), systems, own }, fixed }, isPractice);
}

/** A replay begins with all of its level, even one that has been deleted since. */
function restartLevel(saved: UnfinishedGame, level: LevelTag): Promise<void> {
  const { replay, style, board: leaderboard } = saved;
  return startGame(leaderboard, async () => {
    const [recorded] = await Promise.all([recordedGame(replay), seedFor(leaderboard, level.isTest)]);
    handOver(recorded, false);
    const again = (): void => void restartLevel(saved, level);
    return { ...recorded, style, leaderboard, level, isPractice: level.isTest, opening: 'countdown', again };
  });
}

export async function discardGame(game: UnfinishedGame): Promise<void> {
  endings.take(game);
  if (await ask(texts.questions.discard)) await endings.discard(game.id);
  refreshSaves();
}

/** Practice from a time in a replay. Restarting comes back to that time. `watch` is given each such game as it begins. */
export function playFrom(
  replay: AnyReplay,
  leaderboard: Leaderboard,
  timeMs: number,
  watch?: (recorded: RecordedGame) => void,
): Promise<void> {
  return startGame(leaderboard, async () => {
    const recorded = await recordedGame(replay);
    if (!(await catchUp(replay, recorded.game, timeMs))) return null;
    handOver(recorded);
    watch?.(recorded);
    return {
      ...recorded,
      isPractice: true,
      opening: 'waiting',
      again: () => void playFrom(replay, leaderboard, timeMs, watch),
    };
  });
}
