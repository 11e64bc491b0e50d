import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { PastGame } from '../../../formats/past-game';
import { leaderboardOf, modeOfBoard } from '../../../game/ranking';
import { LEVEL_PREFIX, TUNED_PREFIX, type Mode } from '../../../modes/support/mode';
import { listGames } from '../../../storage/game-store';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { openFile, openText } from '../../exchange/open-anything';
import { Button } from '../../parts/button';
import { Choice } from '../../parts/choice';
import { ContinueRow } from '../../parts/continue-row';
import { FileButton } from '../../parts/file-button';
import { Steering } from '../../parts/keys';
import { PasteField } from '../../parts/paste-field';
import { earlierOption, wordsFor } from '../../parts/style-choices';
import { useLoaded } from '../../parts/use-loaded';
import { earlierBoardsOf } from '../../state/earlier-rules';
import { allModes, findMode } from '../../state/modes';
import { gamesToContinue } from '../../state/resume-game';
import { showMenu } from '../../state/route';
import { database, settings } from '../../state/saves';
import { texts } from '../../texts/texts';
import { replayTexts } from '../../texts/replay-texts';
import { GameList } from './game-list';
import { ProgressPlot } from './progress-plot';
import '../../styles/history.css';

/** See {@link shelfOf}. Null is the pinned games of all modes. It lasts through a visit to a replay. */
const shelf = signal<string | null>(null);

/** A mode's name, which all levels share. A ruleset goes by its leaderboard, since its name can pass to other rules. */
function shelfOf({ mode, board }: Pick<PastGame, 'mode' | 'board'>): string {
  if (mode.startsWith(LEVEL_PREFIX)) return LEVEL_PREFIX;
  return mode.startsWith(TUNED_PREFIX) && board ? board.key : mode;
}

const shelfOfMode = (mode: Mode): string => shelfOf({ mode: mode.name, board: leaderboardOf(mode, {}) });

export function openHistory(): () => JSX.Element {
  shelf.value = shelfOfMode(findMode(settings.value.mode));
  return HistoryScreen;
}

function HistoryScreen(): JSX.Element {
  const words = replayTexts.history;
  const games = useLoaded('', () => listGames(database));
  const unfinished = useLoaded('', gamesToContinue) ?? [];
  const played = new Set(games?.map(shelfOf));
  const offered = allModes().flatMap((mode) =>
    !mode.edition || played.has(shelfOfMode(mode)) ? shelfOfMode(mode) : [],
  );
  const earlier = earlierBoardsOf(games ?? []);
  const shelves = [...new Set([...offered, ...played, shelf.value ?? offered[0]])].filter(
    (name) => !earlier.some(({ key }) => key === name),
  );
  const shown = games?.filter((game) => (shelf.value === null ? game.isPinned : shelfOf(game) === shelf.value));
  const isMixed = shelf.value === null || shelf.value === LEVEL_PREFIX;
  useScreenKeys({ Escape: showMenu });

  return (
    <main class="page history">
      <section class="card">
        <div class="heading">
          <h1>{texts.menu.history}</h1>
          <Button label={texts.toMenu} shortcut="Escape" onPress={showMenu} />
        </div>
        <Choice
          look="tabs"
          label={texts.settingNames.mode}
          options={[
            ...shelves.map((name) => [name, <bdi>{wordsFor({ name: modeOfBoard(name) }).name}</bdi>] as const),
            ...earlier.map(earlierOption),
            [null, words.pinned],
          ]}
          value={shelf.value}
          onChange={(name) => (shelf.value = name)}
        />
        {!shown && <p class="note empty">{texts.menu.loading}</p>}
        {shown?.length === 0 && <p class="note empty">{shelf.value === null ? words.noPins : words.noGames}</p>}
        {shown && !isMixed && <ProgressPlot games={shown} />}
        {shown && <GameList key={shelf.value} games={shown} namesModes={isMixed} />}
      </section>
      <section class="card quiet">
        <h2>{words.open}</h2>
        <p class="note">{words.openHelp}</p>
        <FileButton label={words.openFile} onPick={(file) => void openFile(file)} />
        <PasteField caption={texts.sharing.link} label={words.pasteLink} onPaste={(text) => void openText(text)} />
        <p class="note">{words.kept}</p>
        {unfinished.length > 0 && <h2>{words.unfinished}</h2>}
        {unfinished.map((game) => (
          <ContinueRow key={game.id} game={game} />
        ))}
      </section>
      <Steering hasChoices />
    </main>
  );
}
