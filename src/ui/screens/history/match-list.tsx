import type { JSX } from 'preact';
import type { PastMatch } from '../../../formats/saves/past-match';
import { texts } from '../../../locales/en/core';
import { matchTexts } from '../../../locales/en/matches';
import { replayTexts } from '../../../locales/en/replays';
import { formatDateTime } from '../../../locales/format';
import { deleteMatch, listMatches, loadMatchReplay } from '../../../storage/match-store';
import { namesOf, ownSeatOf, ownSideFirst, reviewBoard, verdictOf } from '../../match/match-words';
import { modeTitle } from '../../play/mode-words';
import { showMatch } from '../../route/route';
import { tell } from '../../stores/notices';
import { ask } from '../../stores/overlays';
import { database, refreshSaves } from '../../stores/saves';
import { useLoaded } from '../../stores/use-loaded';
import { IconButton } from '../../widgets/button';
import { PagedList } from './game-list';
import { accuracyMeasure, MeasurePlot } from './progress-plot';

export function MatchList(): JSX.Element {
  const matches = useLoaded('', () => listMatches(database));
  return (
    <>
      {matches?.length === 0 && <p class="note empty">{matchTexts.none}</p>}
      <MeasurePlot<PastMatch> games={matches ?? []} offered={[accuracyMeasure()]} />
      <PagedList items={matches ?? []} rowOf={(match) => <MatchRow key={match.id} match={match} />} />
    </>
  );
}

function MatchRow({ match }: { match: PastMatch }): JSX.Element {
  const { id, mode, players, wins, winner, playedAt, accuracy } = match;
  const names = namesOf(players);
  const sides = ownSideFirst(players);
  const [own, ...others] = sides.map(([seat]) =>
    players[seat].team ? texts.match.team(players[seat].team) : names[seat],
  );
  const counts = sides.map(([seat]) => wins[seat]);
  const teams = sides.flatMap((side) =>
    players[side[0]].team ? `${players[side[0]].team ?? ''}: ${side.map((seat) => names[seat]).join(', ')}` : [],
  );
  const remove = async (): Promise<void> => {
    if (await ask(matchTexts.deleteQuestion)) await deleteMatch(database, id);
    refreshSaves();
  };
  const review = async (): Promise<void> => {
    const replay = await loadMatchReplay(database, id);
    if (replay) reviewBoard(id, replay, replay.rounds.length - 1, ownSeatOf(players));
    else tell(replayTexts.gone);
  };
  const accuracyNote = accuracy === undefined ? [] : [replayTexts.history.accuracyOf(accuracy)];
  return (
    <li data-row>
      <p>
        <strong>
          {others.length === 1
            ? `${own} ${counts.join('–')} ${others[0]}`
            : [own, ...others].map((name, side) => `${name}: ${counts[side]}`).join(' · ')}
        </strong>
        <small>
          {[verdictOf(players, winner), ...teams, modeTitle(mode), formatDateTime(playedAt), ...accuracyNote].join(
            ' · ',
          )}
        </small>
      </p>
      <IconButton icon="play" label={matchTexts.open} onPress={() => showMatch('match-result', id)} />
      <IconButton icon="hint" label={texts.review} onPress={() => void review()} />
      <IconButton icon="delete" label={replayTexts.history.delete} onPress={() => void remove()} />
    </li>
  );
}
