// Who meets whom in a quick match. Each who waits has a room, and takes ever less equal opponents as the wait goes on.
import { matchMaker } from '@colyseus/core';
import { QUICK_MATCH } from '../../formats/online/room-messages';

/** What the list of rooms says of one who waits. */
export interface Seeker {
  readonly member: number;
  readonly rating: number;
  readonly sinceMs: number;
}

const [FIRST_GAP, GAP_A_SECOND] = [150, 50];

/** The closest in rating of those who have waited longer, and would take this one by now. */
export function rivalAmong<T extends Seeker>(waiting: readonly T[], seeker: Seeker, nowMs: number): T | undefined {
  const gapTo = ({ rating }: Seeker): number => Math.abs(rating - seeker.rating);
  return waiting
    .filter(
      ({ sinceMs, member }) => member !== seeker.member && (sinceMs - seeker.sinceMs || member - seeker.member) < 0,
    )
    .filter((other) => gapTo(other) <= FIRST_GAP + (GAP_A_SECOND * (nowMs - other.sinceMs)) / 1000)
    .sort((a, b) => gapTo(a) - gapTo(b) || a.sinceMs - b.sinceMs)
    .at(0);
}

/** The code of the room in which a member has a rival, or else of the one that they wait in already. */
export async function roomFor(member: number, rating: number): Promise<string | undefined> {
  const rooms = await matchMaker.query({ name: QUICK_MATCH, private: false });
  const waiting = rooms.flatMap(({ roomId, clients, metadata }) => {
    const { seeker } = Object(metadata) as { seeker?: Seeker };
    return seeker && (clients < 2 || seeker.member === member) ? { ...seeker, roomId } : [];
  });
  const own = waiting.find((each) => each.member === member);
  return (rivalAmong(waiting, own ?? { member, rating, sinceMs: Infinity }, Date.now()) ?? own)?.roomId;
}
