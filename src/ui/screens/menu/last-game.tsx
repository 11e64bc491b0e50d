// What the menu knows of games: it needs the systems, and so is fetched behind the menu.
import type { JSX } from 'preact';
import type { UnfinishedGame } from '../../../formats/unfinished-game';
import type { OwedName } from '../../../storage/endings';
import { gamesToContinue } from '../../flows/end-game';
import { setupOf } from '../../flows/game-setup';
import { modeTitle } from '../../flows/mode-words';
import { startMode } from '../../flows/start-game';
import { endings } from '../../stores/endings';
import { modeOrFirst } from '../../stores/modes';
import { restoreRulesetsFor } from '../../stores/rulesets-if-needed';
import { settings } from '../../stores/saves';

export interface LastGame {
  /** The mode that Play starts, in words. */
  readonly describe: () => string;
  readonly play: (isPractice: boolean) => void;
  /** Every game that can be continued, and every name that is owed. */
  readonly rows?: readonly JSX.Element[];
  readonly resume?: () => void;
}

export async function loadLastGame(): Promise<LastGame> {
  const [games, names] = await Promise.all([gamesToContinue(), endings.owedNames()]);
  await restoreRulesetsFor([
    settings.peek().mode,
    ...games.map(({ style }) => style.mode),
    ...names.map(({ entry }) => entry.board),
  ]);
  return {
    describe: () => modeTitle(modeOrFirst(settings.value.mode).name),
    play: (isPractice) => void startMode(setupOf(), isPractice),
    ...(games.length + names.length > 0 && (await rowsOf(games, names))),
  };
}

async function rowsOf(games: UnfinishedGame[], names: OwedName[]): Promise<Pick<LastGame, 'rows' | 'resume'>> {
  const [{ ContinueRow, NameRow }, { continueGame }] = await Promise.all([
    import('../history/owed-rows'),
    import('../../flows/resume-game'),
  ]);
  return {
    rows: [
      ...games.map((game, index) => (
        <ContinueRow key={game.id} game={game} shortcut={index === 0 ? 'KeyC' : undefined} />
      )),
      ...names.map((owed) => <NameRow key={owed.entry.id} {...owed} />),
    ],
    resume: () => void (games.length > 0 && continueGame(games[0])),
  };
}
