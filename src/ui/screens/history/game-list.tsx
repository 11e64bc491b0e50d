import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { texts } from '../../../locales/en/core';
import { replayTexts } from '../../../locales/en/replays';
import { formatDateTime } from '../../../locales/format';
import { LEVEL_PREFIX } from '../../../rulesets/mode-prefixes';
import { boardKeyOf, type ListedGame } from '../../../storage/game-list';
import { deleteGame, setPinned } from '../../../storage/game-store';
import { loadReplay } from '../../../storage/load-replay';
import { listTickets } from '../../../storage/ticket-store';
import { PostGame } from '../../online/post-game';
import { describeOptions, describeResult, modeTitle, styleOfLeaderboard } from '../../play/mode-words';
import { showReplay, showReview } from '../../route/route';
import { rankingOfGame } from '../../stores/modes';
import { ask } from '../../stores/overlays';
import { database, refreshSaves } from '../../stores/saves';
import { useLoaded } from '../../stores/use-loaded';
import { Button, IconButton } from '../../widgets/button';

const PAGE = 20;

/** The first rows, and a button for more. */
export function PagedList<Item>({ items, rowOf }: { items: Item[]; rowOf: (item: Item) => JSX.Element }): JSX.Element {
  const [count, setCount] = useState(PAGE);
  return (
    <>
      <ol class="games">{items.slice(0, count).map(rowOf)}</ol>
      {items.length > count && <Button label={replayTexts.history.more} onPress={() => setCount(count + PAGE * 5)} />}
    </>
  );
}

export function GameRow({ game, namesMode }: { game: ListedGame; namesMode: boolean }): JSX.Element {
  const { id, mode, kind, isPinned, hasReplay, entry } = game;
  const grade = game.grade ?? entry?.grade;
  const words = replayTexts.history;
  const notes = [
    namesMode && modeTitle(mode),
    boardKeyOf(game) && describeOptions(styleOfLeaderboard(boardKeyOf(game))),
    formatDateTime(game.playedAt),
    words.lines(game.lines),
    game.faults !== null && words.faults(game.faults),
    game.accuracy !== undefined && words.accuracyOf(game.accuracy),
    kind === 'practice' ? texts.practice.title : kind === 'opened' && words.opened,
  ];
  const remove = async (): Promise<void> => {
    if (await ask(words.deleteQuestion(entry !== null))) await deleteGame(database, id);
    refreshSaves();
  };
  return (
    <li data-row>
      <p>
        <strong>
          {grade && <b class="grade">{grade}</b>} {describeResult(rankingOfGame(game), game)}
        </strong>
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </p>
      {hasReplay && (
        <>
          <IconButton icon="play" label={texts.watch} onPress={() => showReplay(id)} />
          {!mode.startsWith(LEVEL_PREFIX) && (
            <IconButton icon="hint" label={texts.review} onPress={() => showReview(id)} />
          )}
          <IconButton
            icon="pin"
            label={replayTexts.pin}
            isOn={isPinned}
            onPress={() => void setPinned(database, id, !isPinned).then(refreshSaves)}
          />
        </>
      )}
      <IconButton icon="delete" label={words.delete} onPress={() => void remove()} />
      {mayBePosted(game) && <PostOffer id={id} />}
    </li>
  );
}

/** Whether it has a result, and some ticket that has not run out could be its. */
function mayBePosted(game: ListedGame): boolean {
  const hasResult = rankingOfGame(game).rankedBy === 'time' ? game.status === 'won' : game.score > 0;
  return (
    hasResult &&
    game.kind === 'played' &&
    game.hasReplay &&
    listTickets().some(
      ({ mode, dealtAt, playedId }) => playedId === game.id || (mode === game.mode && dealtAt <= game.playedAt),
    )
  );
}

function PostOffer({ id }: { id: string }): JSX.Element {
  return <PostGame replay={useLoaded(id, () => loadReplay(database, id))} />;
}
