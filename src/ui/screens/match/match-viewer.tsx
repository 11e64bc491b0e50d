import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { scoreOf } from '../../../game/match/standings';
import type { GameDisplay } from '../../../player/game-display';
import { BackButton } from '../../flows/back-button';
import { namesOf } from '../../flows/match/match-words';
import { reviewBoard } from '../../flows/match/review-board';
import { goUp } from '../../flows/route';
import { matchTexts } from '../../i18n/match-texts';
import { replayTexts } from '../../i18n/replay-texts';
import { texts } from '../../i18n/texts';
import { Button } from '../../widgets/button';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { ReplayLoop } from '../replay/replay-loop';
import { refocusTimeline, ReplayTransport, transportKeys } from '../replay/replay-transport';
import { Boards } from './boards';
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
  const [loops, leader] = useMemo(() => {
    const all = rounds[round].boards.map((board) => new ReplayLoop(board.replay, board.timeline));
    const longest = all.reduce((most, loop) => (loop.endMs > most.endMs ? loop : most));
    longest.followers = all.filter((loop) => loop !== longest);
    longest.togglePause();
    return [all, longest];
  }, [round]);
  const [large, setLarge] = useState(0);
  useScreenKeys({ ...transportKeys(leader), Escape: goUp });

  const names = namesOf(replay.players);
  const { wins } = scoreOf(
    rounds.slice(0, round).map(({ view }) => view.winner),
    replay.players,
    replay.wins,
  );
  const boards = loops.map((view, seat) => ({
    view,
    name: names[seat],
    wins: wins[seat],
    isSilent: seat > 0,
  }));
  return (
    <main class="replay of-match">
      <Boards {...{ boards, displays }} needed={replay.wins} onChoose={setLarge} />
      <section class="card deck" onClick={refocusTimeline}>
        <div class="heading">
          <h1>{replayTexts.title(matchTexts.round(round + 1))}</h1>
          <BackButton />
        </div>
        <RoundChoice recorded={recorded} />
        <ReplayTransport key={loops} loop={leader} turns="pieces" />
        <Button
          label={`${texts.review}: ${names[large]}`}
          onPress={() => reviewBoard(recorded.id, replay, round, large)}
        />
      </section>
    </main>
  );
}
