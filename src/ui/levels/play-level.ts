import { leaderboardKeyOf, type GameName } from '../../formats/level/level';
import { isDrill, type Level } from '../../formats/level/level-file';
import { texts } from '../../locales/en/core';
import { levelTexts } from '../../locales/en/levels';
import { LEVEL_PREFIX } from '../../rulesets/mode-prefixes';
import { isTimed } from '../../runtime/lists/list-traits';
import { styleNamed, type LevelTag } from '../play/filing';
import { loadAdapter } from '../play/game-adapter';
import { seedFor, startGame } from '../play/start-game';
import { reportLoadFailure, tell } from '../stores/notices';
import { withProgress } from '../stores/overlays';
import type { GameLevels } from './game-levels';
import { chooseLevel, levelListOf, nameOf } from './level-list';

/** A game's levels. Null if the player cancels the wait. */
export function loadLevels(game: GameName): Promise<GameLevels | null> {
  return withProgress(texts.catchingUp, async () => (await loadAdapter(game)).loadLevels());
}

/** Starts a level, or says why it can't be played. */
export function playLevel(levels: GameLevels, { id, level }: { id: string; level: Level }, isTest = false): void {
  const obstacles = levels.obstaclesOf(level);
  const [name, tag] = [nameOf(level), { game: levels.game, id, hint: level.hint, isTest }];
  if (!isTest) chooseLevel(levels.game, id);
  if (obstacles.length > 0) tell(`${levelTexts.notPlayable} ${obstacles.join(' ')}`);
  else if (isDrill(level)) void levels.playDrill?.({ ...level, name }, tag).catch(reportLoadFailure);
  else void startLevel(levels, { ...level, name }, { ...tag, ...(isTest && { goal: level.goal }) });
}

/** A drill too can be played so, once and against the clock. */
export function startLevel(levels: GameLevels, level: Level, tag: LevelTag): Promise<void> {
  const leaderboard = { key: leaderboardKeyOf(level), rankedBy: 'time' } as const;
  return startGame(leaderboard, async () => {
    const [adapter, seed] = await Promise.all([loadAdapter(levels.game), seedFor(leaderboard, tag.isTest)]);
    const game = levels.createGame(level, seed ?? undefined);
    return {
      adapter,
      game,
      style: styleNamed(LEVEL_PREFIX + level.name),
      leaderboard,
      level: tag,
      isPractice: tag.isTest,
      opening: seed === null || (isTimed(game) && !tag.isTest) ? 'countdown' : 'at-once',
      again: () => void startLevel(levels, level, tag),
    };
  });
}

/** After a reload, or Forward, a drill goes on with a new try. */
export async function reopenDrill(id: string): Promise<void> {
  const levels = await loadLevels('blocks');
  const { level } = (levels && (await levelListOf(levels)).find((listed) => listed.id === id)) ?? {};
  if (level && isDrill(level))
    await levels?.playDrill?.(
      { ...level, name: nameOf(level) },
      { game: 'blocks', id, hint: level.hint, isTest: false },
    );
}
