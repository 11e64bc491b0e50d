// What the menu knows of games: it needs the systems, and so is fetched behind the menu.
import type { JSX } from 'preact';
import type { PastMatch } from '../../../formats/saves/past-match';
import type { UnfinishedGame } from '../../../formats/saves/unfinished-game';
import type { OwedName } from '../../../storage/endings';
import { gamesToContinue } from '../../play/end-game';
import { setupOf } from '../../play/game-setup';
import { modeTitle } from '../../play/mode-words';
import { startMode } from '../../play/start-game';
import { lockedGames } from '../../stores/game-locks';
import { modeOrFirst } from '../../stores/modes';
import { restoreRulesetsFor } from '../../stores/rulesets-if-needed';
import { database, endings, refreshSaves, settings } from '../../stores/saves';

export interface LastGame {
  /** The mode that Play starts, in words. */
  readonly describe: () => string;
  readonly play: (isPractice: boolean) => void;
  /** Every game that can be continued, and every name that is owed. */
  readonly rows?: readonly JSX.Element[];
  readonly resume?: () => void;
}

export async function loadLastGame(): Promise<LastGame> {
  const [games, matches, names] = await Promise.all([gamesToContinue(), matchesToContinue(), endings.owedNames()]);
  await restoreRulesetsFor([
    settings.peek().mode,
    ...games.map(({ style }) => style.mode),
    ...names.map(({ entry }) => entry.board),
  ]);
  return {
    describe: () => modeTitle(modeOrFirst(settings.value.mode).name),
    play: (isPractice) => void startMode(setupOf(), isPractice),
    ...(games.length + matches.length + names.length > 0 && (await rowsOf(games, matches, names))),
  };
}

/** Most players have none, and never fetch the reader. */
async function matchesToContinue(): Promise<PastMatch[]> {
  const stored = await database.transact(
    ['matches'],
    'readonly',
    ({ matches }) => matches.getAll() as Promise<Partial<PastMatch>[]>,
  );
  if (!stored?.some((match) => (Object(match) as Partial<PastMatch>).isOpen)) return [];
  const [{ listMatches }, inPlay] = await Promise.all([
    import('../../../storage/match-store'),
    lockedGames(refreshSaves),
  ]);
  return (await listMatches(database)).filter(({ id, isOpen }) => isOpen && !inPlay.includes(id));
}

async function rowsOf(
  games: UnfinishedGame[],
  matches: PastMatch[],
  names: OwedName[],
): Promise<Pick<LastGame, 'rows' | 'resume'>> {
  const [{ ContinueRow, MatchRow, NameRow, resumeMatch }, { continueGame }] = await Promise.all([
    import('../history/owed-rows'),
    import('../../play/resume-game'),
  ]);
  return {
    rows: [
      ...games.map((game, index) => (
        <ContinueRow key={game.id} game={game} shortcut={index === 0 ? 'KeyC' : undefined} />
      )),
      ...matches.map((match, index) => (
        <MatchRow key={match.id} match={match} shortcut={index + games.length === 0 ? 'KeyC' : undefined} />
      )),
      ...names.map((owed) => <NameRow key={owed.entry.id} {...owed} />),
    ],
    resume() {
      if (games.length > 0) void continueGame(games[0]);
      else if (matches.length > 0) resumeMatch(matches[0]);
    },
  };
}
