import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { texts } from '../../../locales/en/core';
import { matchTexts } from '../../../locales/en/matches';
import { replayTexts } from '../../../locales/en/replays';
import type { GameDisplay } from '../../../player/game-display';
import { Boards } from '../../../player/match/boards';
import { placingsOf } from '../../../player/match/match-words';
import type { SeatView } from '../../../runtime/match/match-world';
import { namesOf, ownSeatOf, reviewBoard } from '../../match/match-words';
import { BackButton } from '../../route/back-button';
import { goUp } from '../../route/route';
import { Button } from '../../widgets/button';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { Playhead } from '../replay/playhead';
import { refocusTimeline, ReplayTransport, transportKeys } from '../replay/replay-transport';
import type { RecordedMatch } from './recorded-match';
import { RoundChoice } from './round-choice';
import '../replay/replay.css';

interface MatchViewerProps {
  readonly recorded: RecordedMatch;
  readonly displays: readonly GameDisplay[];
}

/** A round's replay. */
export function MatchViewer({ recorded, displays }: MatchViewerProps): JSX.Element {
  const { replay, rounds, shownRound } = recorded;
  const round = shownRound.value;
  const playhead = useMemo(() => new Playhead(rounds[round].boards), [round]);
  const [large, setLarge] = useState(0);
  useScreenKeys({ ...transportKeys(playhead), Escape: goUp });

  const names = namesOf(replay.players);
  const placings = placingsOf(texts, replay.players, rounds[round].wins);
  const boards = playhead.loop.boards.map((view, seat) => ({ view, ...placings[seat] }));
  const seatViews = (): readonly SeatView[] =>
    rounds[round].shown.findLast(({ atMs }) => atMs <= playhead.timeMs.peek())?.seats ?? [];
  return (
    <main class="replay of-match">
      <Boards
        {...{ boards, displays, seatViews }}
        first={ownSeatOf(replay.players)}
        needed={replay.wins}
        onChoose={setLarge}
      />
      <section class="card deck" onClick={refocusTimeline}>
        <div class="heading">
          <h1>{replayTexts.title(matchTexts.round(round + 1))}</h1>
          <BackButton />
        </div>
        <RoundChoice recorded={recorded} />
        <ReplayTransport key={playhead} playhead={playhead} steps="pieces" />

        <Button
          label={`${texts.review}: ${names[large]}`}
          onPress={() => reviewBoard(recorded.id, replay, round, large)}
        />
      </section>
    </main>
  );
}
