import type { Piscina } from 'piscina';
import { refusalOf, refuse } from '../../formats/online/refusals';
import { startThreads, UNTRUSTED } from '../threads';
import type { RoomRules, RulesChoice } from './room-rules';

const LONGEST_MS = 20_000;

let threads: Piscina<RulesChoice, RoomRules> | null = null;

/** Reads one room's rules with scripts, on a thread. Of the choices that come meanwhile, only the last is read. */
export class RulesReader {
  private latest: RulesChoice | null = null;
  private reading: Promise<unknown> = Promise.resolve();

  /** What the room's rules are about to change to, if anything. */
  get coming(): RulesChoice | null {
    return this.latest;
  }

  cancel(): void {
    this.latest = null;
  }

  /** Null if another choice has come since. */
  async read(choice: RulesChoice): Promise<RoomRules | null> {
    this.latest = choice;
    const pool = (threads ??= startThreads('rules-worker', {
      ...UNTRUSTED,
      minThreads: 0,
      maxThreads: 2,
      maxQueue: 32,
      idleTimeout: 60_000,
    }));
    const reading = this.reading.then(() =>
      this.latest === choice ? pool.run(choice, { signal: AbortSignal.timeout(LONGEST_MS) }) : null,
    );
    this.reading = reading.catch(() => undefined);
    try {
      const rules = await reading;
      return this.latest === choice ? rules : null;
    } catch (error) {
      throw refusalOf(error) ? error : refuse('busy');
    } finally {
      if (this.latest === choice) this.latest = null;
    }
  }
}
