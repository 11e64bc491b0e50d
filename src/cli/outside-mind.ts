import { setTimeout as wait } from 'node:timers/promises';
import * as v from 'valibot';
import type { Mind } from '../bot/mind';
import type { Move, Situation } from '../bot/situation';
import { afterMove, moveFrom, ProtocolMove, readMessage, startFor, type Start } from '../bot/protocol';
import { canonicalJson } from '../engine/digest';
import { BotProcess } from './bot-process';

/** Each has to be tried with the keys, so the rest are not looked at. */
const MOST_MOVES = 200;

const Suggestion = v.object({ moves: v.array(ProtocolMove) });

export interface Patience {
  /** How long it may think before it is asked. */
  readonly thinkMs: number;
  readonly timeoutMs: number;
}

/** A program that speaks the bot protocol, as the mind of one round. It never throws: it forfeits. */
export class OutsideMind implements Mind {
  /** Why it has lost, if not by topping out. */
  forfeit: string | null = null;
  private readonly program: BotProcess;
  private readonly thinkMs: number;
  private isReady = false;
  /** The game as the program takes it to be. Null once that can't be relied on. */
  private believed: Start | null = null;
  private suggested: ProtocolMove[] = [];

  constructor(command: string, { thinkMs, timeoutMs }: Patience) {
    this.program = new BotProcess(command, timeoutMs);
    this.thinkMs = thinkMs;
  }

  async suggest(situation: Situation): Promise<Move[]> {
    try {
      if (this.isReady) this.catchUp(startFor(situation));
      else await this.greet(startFor(situation));
      await wait(this.thinkMs);
      this.program.say({ type: 'suggest' });
      this.suggested = movesIn(await this.program.hear('suggestion'));
      return this.suggested.map(moveFrom);
    } catch (error) {
      this.forfeit ??= (error as Error).message;
      return [];
    }
  }

  played(index: number): void {
    const [best, { believed }] = [this.suggested.at(0), this];
    if (index < 0) {
      this.forfeit ??= best
        ? `suggested no move that keys can reach; its first was ${placeOf(best)}`
        : 'suggested no move';
    } else if (best && believed && index === 0) {
      this.program.say({ type: 'play', move: best });
      this.believed = afterMove(believed, best);
    } else {
      // Some bots have played their own best move already, whatever they are told.
      this.believed = null;
    }
  }

  end(): void {
    this.program.say({ type: 'quit' });
    this.program.end();
  }

  private async greet(game: Start): Promise<void> {
    await this.program.hear('info');
    this.program.say({ type: 'rules', randomizer: 'seven_bag' });
    if ((await this.program.hear('ready', 'error')).type === 'error') throw new Error('refused the rules');
    this.isReady = true;
    this.start(game);
  }

  private start(game: Start): void {
    this.program.say({ type: 'start', ...game });
    this.believed = game;
  }

  /** Tells of the new pieces, or starts afresh if more has changed, as after garbage. */
  private catchUp(game: Start): void {
    const known = this.believed?.queue.length ?? 0;
    const sameWith = ({ board, hold, queue }: Start): string => canonicalJson([board, hold, queue.slice(0, known)]);
    if (this.believed && sameWith(this.believed) === sameWith(game)) {
      for (const piece of game.queue.slice(known)) this.program.say({ type: 'new_piece', piece });
      this.believed = game;
    } else {
      this.program.say({ type: 'stop' });
      this.start(game);
    }
  }
}

const placeOf = ({ location: { type, orientation, x, y } }: ProtocolMove): string =>
  `${type} facing ${orientation} at (${x}, ${y})`;

function movesIn(message: unknown): ProtocolMove[] {
  try {
    return readMessage(Suggestion, message).moves.slice(0, MOST_MOVES);
  } catch (cause) {
    const detail = (cause as Error).message.replace(/\p{Cc}/gu, '?');
    throw new Error(`sent a suggestion that can't be read (${detail})`, { cause });
  }
}
