import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { BETWEEN_ROUNDS_MS, ONLINE_COUNTDOWN_MS } from '../../../geometry/tables/online-limits';
import { texts } from '../../../locales/en/core';
import { matchTexts } from '../../../locales/en/matches';
import { onlineTexts } from '../../../locales/en/online';
import type { RoomClient } from '../../../online/room-client';
import type { GameDisplay } from '../../../player/game-display';
import { Controls } from '../../../player/input/controls';
import { GameLoop } from '../../../player/loop/game-loop';
import { Boards, type BoardProps } from '../../../player/match/boards';
import { placingsOf } from '../../../player/match/match-words';
import type { JoinedMatch, JoinedRound } from '../../../runtime/online/joined-match';
import { historyIdOf, sendToRoom, session, showRoom } from '../../online/room-session';
import { sourceOfRoom } from '../../online/room-source';
import { loadModeAdapter, putInPlay } from '../../play/game-adapter';
import { raiseMashGuard, relaxMashGuard } from '../../play/mash-guard';
import { goUp, showMatch } from '../../route/route';
import { ask, question } from '../../stores/overlays';
import { Button } from '../../widgets/button';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import '../match/match.css';
import './room.css';

function showResult(match: JoinedMatch): void {
  const replay = match.replay();
  question.peek()?.answer(false);

  if (replay) showMatch('match-result', historyIdOf(match), replay);
  else showRoom();
}

export function OnlineMatchScreen({ displays }: { displays: readonly GameDisplay[] }): JSX.Element {
  const room = session.value;
  const { match = null, closedBy, lobby } = room?.client ?? {};
  // A match that has ended shows its result, even if the room has closed.
  const isGone = match ? Boolean(closedBy) && !match.ending : Boolean(closedBy) || !lobby?.isPlaying;
  useLayoutEffect(() => {
    if (isGone) showRoom();
  }, [isGone]);
  useLayoutEffect(() => {
    if (!match?.ending) return undefined;
    raiseMashGuard({ letsRestart: false });
    const timer = setTimeout(showResult, BETWEEN_ROUNDS_MS, match);
    return () => {
      clearTimeout(timer);
      relaxMashGuard();
    };
  }, [match, match?.ending]);

  if (!room || !match?.round) return <main class="game" aria-busy />;
  return <RoundView key={match.round} {...{ room, match, displays }} round={match.round} />;
}

interface RoundViewProps {
  /** The session's box, since the rest change in place. */
  readonly room: { readonly client: RoomClient };
  readonly match: JoinedMatch;
  readonly round: JoinedRound;
  readonly displays: readonly GameDisplay[];
}

function RoundView({ room: { client }, match, round, displays }: RoundViewProps): JSX.Element {
  const isIn = (): boolean => match.seat >= 0 && !match.players[match.seat].forfeited;
  const giveUp = (): void => {
    if (client.isConnected) sendToRoom({ type: 'forfeit' });
    else {
      showRoom();
      goUp();
    }
  };
  const leave = (): void => {
    if (!isIn()) showRoom();
    else if (!match.ending) void ask(onlineTexts.giveUp).then((isYes) => isYes && giveUp());
  };
  const loop = useMemo(
    () => new GameLoop(sourceOfRoom(client, match, round, leave), { countdownMs: ONLINE_COUNTDOWN_MS }),
    [],
  );
  const controls = useMemo(() => (round.own ? new Controls(loop.boards[match.seat]) : undefined), []);
  useScreenKeys({ Escape: leave });
  useLayoutEffect(() => {
    // A key that comes up in another window is never heard of.
    const letGo = (): void => controls?.releaseAll(performance.now());
    if (round.own) void loadModeAdapter().then((adapter) => round.own && putInPlay(adapter, round.own.game));
    window.addEventListener('blur', letGo);
    return () => window.removeEventListener('blur', letGo);
  }, []);

  const boards = placingsOf(texts, match.players, match.score().wins).map((placing, seat): BoardProps => {
    const isHere = client.lobby?.members.find(({ id }) => id === match.terms.players[seat].id)?.isHere;
    const note = match.players[seat].forfeited ? onlineTexts.left : isHere ? undefined : onlineTexts.away;
    return {
      view: loop.boards[seat],
      controls: seat === match.seat ? controls : undefined,
      ...placing,
      note,
    };
  });
  const isOut =
    isIn() && boards.length > 2 && !round.end && !match.ending && loop.boards[match.seat].phase.value === 'over';
  return (
    <main class="game online">
      <h1 class="unseen">{`${texts.menu.versus}, ${matchTexts.round(round.index + 1)}`}</h1>
      <Boards
        boards={boards}
        seatViews={() => match.state.seatViews()}
        displays={displays}
        needed={match.terms.wins}
        isDrawn={round.end?.winner === null}
        pauseLabel={onlineTexts.giveUp.title}
      />
      <div class="online-status">
        <p role="status">{client.isConnected ? isOut && onlineTexts.youAreOut : onlineTexts.reconnecting}</p>
        {isOut && <Button label={onlineTexts.giveUp.yes} shortcut="Escape" onPress={leave} />}
        {!isIn() && <Button label={onlineTexts.toRoom} shortcut="Escape" onPress={leave} />}
      </div>
    </main>
  );
}
