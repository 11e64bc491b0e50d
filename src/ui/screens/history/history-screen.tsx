import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { LEVEL_PREFIX } from '../../../modes/support/mode';
import { listGames } from '../../../storage/game-store';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { openFile, openText } from '../../exchange/open-anything';
import { Button } from '../../parts/button';
import { Choice } from '../../parts/choice';
import { ContinueRow } from '../../parts/continue-row';
import { FileButton } from '../../parts/file-button';
import { Steering } from '../../parts/keys';
import { PasteField } from '../../parts/paste-field';
import { wordsFor } from '../../parts/style-choices';
import { useLoaded } from '../../parts/use-loaded';
import { allModes } from '../../state/modes';
import { gamesToContinue } from '../../state/resume-game';
import { showMenu } from '../../state/route';
import { database, settings } from '../../state/saves';
import { texts } from '../../texts/texts';
import { replayTexts } from '../../texts/replay-texts';
import { GameList } from './game-list';
import { ProgressPlot } from './progress-plot';
import '../../styles/history.css';

/** A mode's name, or null for the pinned games of all modes. It lasts through a visit to a replay. */
const shelf = signal<string | null>(null);

/** All levels share one. */
const shelfOf = (mode: string): string => (mode.startsWith(LEVEL_PREFIX) ? LEVEL_PREFIX : mode);

export function openHistory(): () => JSX.Element {
  shelf.value = settings.value.mode;
  return HistoryScreen;
}

function HistoryScreen(): JSX.Element {
  const words = replayTexts.history;
  const games = useLoaded('', () => listGames(database));
  const unfinished = useLoaded('', gamesToContinue) ?? [];
  const played = new Set(games?.map(({ mode }) => shelfOf(mode)));
  const offered = allModes().flatMap(({ name, edition }) => (!edition || played.has(name) ? name : []));
  const modes = [...new Set([...offered, ...played, shelf.value ?? offered[0]])];
  const shown = games?.filter(({ mode, isPinned }) =>
    shelf.value === null ? isPinned : shelfOf(mode) === shelf.value,
  );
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
            ...modes.map((name) => [name, <bdi>{wordsFor({ name }).name}</bdi>] as const),
            [null, words.pinned],
          ]}
          value={shelf.value}
          onChange={(name) => (shelf.value = name)}
        />
        {shown?.length === 0 && <p class="note empty">{shelf.value === null ? words.noPins : words.noGames}</p>}
        {shown && shelf.value !== null && !isMixed && <ProgressPlot games={shown} mode={shelf.value} />}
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
