import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PastGame } from '../../../formats/saves/past-game';
import { texts } from '../../../locales/en/core';
import { replayTexts } from '../../../locales/en/replays';
import { formatDateTime } from '../../../locales/format';
import type { Mode } from '../../../rulesets/mode';
import { LEVEL_PREFIX, TUNED_PREFIX } from '../../../rulesets/mode-prefixes';
import { usualMatchMode } from '../../../runtime/blocks/options';
import { leaderboardOf } from '../../../runtime/leaderboards/leaderboard-keys';
import { modeOfLeaderboard } from '../../../runtime/leaderboards/ranking';
import { boardKeyOf, listGames, type ListedGame } from '../../../storage/game-list';
import { listMatches } from '../../../storage/match-store';
import { openFile, openText } from '../../files/open-anything';
import { gamesToContinue } from '../../play/end-game';
import { describeOptions, modeTitle, styleOfLeaderboard } from '../../play/mode-words';
import { BackButton } from '../../route/back-button';
import { goUp } from '../../route/route';
import { earlierLeaderboardsOf } from '../../stores/earlier-leaderboards';
import { allModes, modeOrFirst } from '../../stores/modes';
import { restoreChosenMode } from '../../stores/rulesets';
import { database, settings } from '../../stores/saves';
import { tabSignal } from '../../stores/tab-storage';
import { useLoaded } from '../../stores/use-loaded';
import { FileButton } from '../../widgets/button';
import { Choice } from '../../widgets/choice';
import { PasteField } from '../../widgets/paste-field';
import { Steering } from '../../widgets/shortcut';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { earlierOption } from '../solo/mode-choice';
import { GameRow, PagedList } from './game-list';
import { MatchList } from './match-list';
import { ContinueRow } from './owed-rows';
import { ProgressPlot } from './progress-plot';
import './history.css';

/** See {@link tabOf}. Null is the pinned games of all modes. It stays until another mode is chosen for playing. */
const tab = tabSignal<{ name: string | null; chosen: string }>('history', { name: null, chosen: '' });

/** A mode's name, which all levels share. A ruleset goes by its leaderboard, since its name can pass to other rules. */
function tabOf({ mode, board }: Pick<PastGame, 'mode' | 'board'>): string {
  if (mode.startsWith(LEVEL_PREFIX)) return LEVEL_PREFIX;
  return mode.startsWith(TUNED_PREFIX) && board ? board.key : mode;
}

const tabOfMode = (mode: Mode): string => tabOf({ mode: mode.name, board: leaderboardOf(mode) });

export async function openHistory(): Promise<JSX.Element> {
  await restoreChosenMode();
  const chosen = tabOfMode(modeOrFirst(settings.value.mode));
  const [games, matches] = await Promise.all([listGames(database), listMatches(database)]);
  const filled = [...games.map(tabOf), ...(matches.length > 0 ? [usualMatchMode().name] : [])];
  const isStill = tab.value.chosen === chosen && (tab.value.name !== chosen || filled.includes(chosen));
  if (!isStill) tab.value = { name: filled.includes(chosen) ? chosen : (filled.at(0) ?? chosen), chosen };
  return <HistoryScreen first={games} />;
}

function HistoryScreen({ first }: { first: ListedGame[] }): JSX.Element {
  const words = replayTexts.history;
  const games = useLoaded('', () => listGames(database)) ?? first;
  const unfinished = useLoaded('', gamesToContinue) ?? [];
  const played = new Set(games.map(tabOf));
  const offered = allModes().flatMap((mode) => (!mode.edition || played.has(tabOfMode(mode)) ? tabOfMode(mode) : []));
  const earlier = earlierLeaderboardsOf(games);
  const tabs = [...new Set([...offered, ...played, tab.value.chosen, tab.value.name ?? offered[0]])].filter(
    (name) => !earlier.some(({ key }) => key === name),
  );
  const [styleKey, setStyleKey] = useState<string>();
  const shown = games.filter((game) => (tab.value.name === null ? game.isPinned : tabOf(game) === tab.value.name));
  const isMixed = tab.value.name === null || tab.value.name === LEVEL_PREFIX;
  // Games of different styles are on different leaderboards, so one plot of them all would mean nothing.
  const styleKeys = isMixed ? [] : [...new Set(shown.map(boardKeyOf))];
  const shownKey = styleKeys.find((key) => key === styleKey) ?? styleKeys.at(0);
  const plotted = shown.filter((game) => boardKeyOf(game) === shownKey);

  const earlierShown = earlier.find(({ key }) => key === tab.value.name);
  const showsMatches = tab.value.name === usualMatchMode().name;
  useScreenKeys({ Escape: goUp });

  return (
    <main class="page history">
      <section class="card">
        <div class="heading">
          <h1>{texts.menu.history}</h1>
          <BackButton />
        </div>
        <Choice
          look="tabs"
          label={texts.settingNames.mode}
          options={[
            ...tabs.map((name) => [name, <bdi>{modeTitle(modeOfLeaderboard(name))}</bdi>] as const),
            ...earlier.map(earlierOption),
            [null, words.pinned],
          ]}
          value={tab.value.name}
          onChange={(name) => (tab.value = { ...tab.value, name })}
        />

        {showsMatches && <MatchList />}
        {shown.length === 0 && !showsMatches && (
          <p class="note empty">
            {tab.value.name === null ? words.noPins : words.noGames(modeTitle(modeOfLeaderboard(tab.value.name)))}
          </p>
        )}
        {earlierShown && (
          <p class="note">{texts.leaderboard.earlierRules(formatDateTime(earlierShown.lastPlayedAt))}</p>
        )}
        {styleKeys.length > 1 && (
          <label class="text-field">
            <span class="caption">{words.plotted}</span>
            <select value={shownKey} onChange={({ currentTarget }) => setStyleKey(currentTarget.value)}>
              {styleKeys.map((key) => (
                <option value={key}>{key ? describeOptions(styleOfLeaderboard(key)) : words.unknownStyle}</option>
              ))}
            </select>
          </label>
        )}
        {!isMixed && <ProgressPlot games={plotted} />}
        <PagedList
          key={tab.value.name}
          items={shown}
          rowOf={(game) => <GameRow key={game.id} game={game} namesMode={isMixed} />}
        />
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
