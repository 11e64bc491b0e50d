// What the menu knows of games: it needs the systems, and so is fetched behind the menu.
import type { JSX } from 'preact';
import type { UnfinishedGame } from '../../../formats/unfinished-game';
import { setupOf } from '../../flows/game-setup';
import { gamesToContinue } from '../../flows/games-to-continue';
import { modeTitle } from '../../flows/mode-words';
import { startMode } from '../../flows/start-game';
import { modeOrFirst } from '../../stores/modes';
import { restoreRulesetsFor } from '../../stores/rulesets-if-needed';
import { settings } from '../../stores/saves';

export interface LastGame {
  /** The mode that Play starts, in words. */
  readonly describe: () => string;
  readonly play: (isPractice: boolean) => void;
  readonly continueRow?: JSX.Element;
  readonly resume?: () => void;
}

export async function loadLastGame(): Promise<LastGame> {
  const game = (await gamesToContinue()).at(0);
  await restoreRulesetsFor([settings.peek().mode, game?.style.mode ?? '']);
  return {
    describe: () => modeTitle(modeOrFirst(settings.value.mode).name),
    play: (isPractice) => void startMode(setupOf(), isPractice),
    ...(game && (await continuing(game))),
  };
}

async function continuing(game: UnfinishedGame): Promise<Pick<LastGame, 'continueRow' | 'resume'>> {
  const [{ ContinueRow }, { continueGame }] = await Promise.all([
    import('../history/continue-row'),
    import('../../flows/resume-game'),
  ]);
  return { continueRow: <ContinueRow game={game} shortcut="KeyC" />, resume: () => void continueGame(game) };
}
