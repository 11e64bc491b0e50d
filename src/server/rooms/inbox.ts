import { RateLimiterMemory } from 'rate-limiter-flexible';
import { refuse } from '../../formats/online/refusals';
import { PageMessage } from '../../formats/online/room-messages';
import { readBody } from '../read-body';

/** A member's allowance. Each message counts as one, and one more for every so many bytes. */
const [POINTS, SECONDS, BYTES_A_POINT] = [400, 5, 500];
/** They are checked on the thread that relays. */
const POINTS_FOR_RULES = 20;

/** Reads the messages of a room's members, as long as they keep to their allowance. */
export class Inbox {
  private readonly allowances = new RateLimiterMemory({ points: POINTS, duration: SECONDS });
  private lastRead: Promise<unknown> = Promise.resolve();

  /** One at a time, so that a message neither overtakes the one before it, nor is read before that has been paid for. */
  read(member: number, bytes: Uint8Array): Promise<PageMessage> {
    const readThis = (): Promise<PageMessage> => this.readNow(member, bytes);
    return (this.lastRead = this.lastRead.then(readThis, readThis));
  }

  private async readNow(member: number, bytes: Uint8Array): Promise<PageMessage> {
    const { consumedPoints } = await this.allowances.penalty(member, 1 + Math.floor(bytes.length / BYTES_A_POINT));
    const limit = `${POINTS} messages in ${SECONDS} s, where each ${BYTES_A_POINT} bytes count as one more`;
    if (consumedPoints > POINTS) throw refuse(consumedPoints > POINTS * 2 ? 'flooding' : 'tooOften', limit);
    const message = readBody(PageMessage, new TextDecoder().decode(bytes));
    if (message.type === 'rules') await this.allowances.penalty(member, POINTS_FOR_RULES);
    return message;
  }
}
