import { refuse } from '../../formats/online/refusals';
import { PageMessage } from '../../formats/online/room-messages';
import { readBody } from '../read-body';

/** A member's allowance. Each message counts as one, and one more for every so many bytes. */
const [POINTS, SECONDS, BYTES_A_POINT] = [400, 5, 500];
/** They are checked on the thread that relays. */
const POINTS_FOR_RULES = 20;
const LIMIT = `${POINTS} messages in ${SECONDS} s, where each ${BYTES_A_POINT} bytes count as one more`;

const decoder = new TextDecoder();

/** Reads the messages of a room's members, as long as they keep to their allowance. */
export class Inbox {
  private readonly spent = new Map<number, number>();
  private untilMs = 0;

  read(member: number, bytes: Uint8Array): PageMessage {
    const points = this.spend(member, 1 + Math.floor(bytes.length / BYTES_A_POINT));
    if (points > POINTS) throw refuse(points > POINTS * 2 ? 'flooding' : 'tooOften', LIMIT);
    const message = readBody(PageMessage, decoder.decode(bytes));
    if (message.type === 'rules') this.spend(member, POINTS_FOR_RULES);
    return message;
  }

  private spend(member: number, points: number): number {
    if (performance.now() > this.untilMs) {
      this.spent.clear();
      this.untilMs = performance.now() + SECONDS * 1000;
    }
    const all = (this.spent.get(member) ?? 0) + points;
    this.spent.set(member, all);
    return all;
  }
}
