// What the menu knows of games: it needs the systems, and so is fetched behind the menu.
import type { JSX } from 'preact';
import { setupOf } from '../../flows/game-setup';
import { modeTitle } from '../../flows/mode-words';
import { continueGame, gamesToContinue } from '../../flows/resume-game';
import { startMode } from '../../flows/start-game';
import { findMode } from '../../stores/modes';
import { restoreRulesetsFor } from '../../stores/rulesets-if-needed';
import { settings } from '../../stores/saves';
import { ContinueRow } from '../history/continue-row';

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
    describe: () => modeTitle(findMode(settings.value.mode).name),
    play: (isPractice) => void startMode(setupOf(), isPractice),
    continueRow: game && <ContinueRow game={game} shortcut="KeyC" />,
    resume: game && (() => void continueGame(game)),
  };
}
