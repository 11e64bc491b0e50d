import { SEND_AFTER_MS } from '../../geometry/tables/online-limits';
import type { RoomClient } from '../../online/room-client';
import { releaseAll } from '../../player/loop/game-loop';
import type { Source } from '../../player/loop/source';
import type { JoinedMatch, JoinedRound } from '../../runtime/online/joined-match';

/** Moves come in bursts. The picture of another's board may trail them by this much, and so move evenly. */
const SLACK_MS = SEND_AFTER_MS + 100;

/** A round in a room, on the server's clock. The player's own board runs ahead of the server's word, and the others behind it. */
export function sourceOfRoom(client: RoomClient, match: JoinedMatch, round: JoinedRound, onPause: () => void): Source {
  const { own, boards } = round;
  const isOwn = (seat: number): boolean => own !== null && seat === match.seat;
  let timeMs = 0;
  // Keys that were down before a reload will never come up.
  if (own) releaseAll(own.game, (action, value) => own.give(action, value));
  return {
    games: boards.map((board, seat) => (own && isOwn(seat) ? own : board).game),
    advance(ticks) {
      timeMs += ticks;
      own?.advanceTo(timeMs);
      for (const [seat, board] of boards.entries())
        if (!isOwn(seat)) board.play(Math.max(board.timeMs + ticks, board.knownMs - SLACK_MS));
    },
    give: (_seat, action, value) => own?.game.isOver() === false && own.give(action, value),
    end: () => round.end ?? (match.ending && { winners: [] }),
    clock: {
      dueTicks: (atMs) => client.roundMs(atMs) - timeMs,
      isNews: (seat) => !(isOwn(seat) && own?.isRedoing),
      onPause,
    },
  };
}
