import { setTimeout as wait } from 'node:timers/promises';
import * as v from 'valibot';
import type { Mind } from '../bot/hands';
import { afterMove, moveFrom, ProtocolMove, readMessage, startFor, type Start } from '../bot/protocol';
import type { Move, Situation } from '../bot/situation';
import { canonicalJson } from '../engine/digest';
import { BotProcess, shown, type Message } from './bot-process';

/** Each has to be tried with the keys, so the rest are not looked at. */
const MOST_MOVES = 200;

const Suggestion = v.object({ moves: v.array(v.unknown()) });

export interface Patience {
  /** How long it may think before it is asked. */
  readonly thinkMs: number;
  readonly timeoutMs: number;
}

/** A program that speaks the bot protocol, as the mind of one round. It never throws: it forfeits. */
export class OutsideMind implements Mind {
  /** Why it has lost, if not by topping out. */
  forfeit: string | null = null;
  /** The longest that it has taken to answer, once it was asked. */
  slowestMs = 0;
  private readonly program: BotProcess;
  private readonly thinkMs: number;
  private readonly bagNow: () => string[];
  private isReady = false;
  /** The game as the program takes it to be. Null once that can't be relied on. */
  private believed: Start | null = null;
  private suggested: ProtocolMove[] = [];
  /** Whether the first of those was its own first, and none was passed over before it. */
  private hasItsBest = false;

  constructor(command: string, { thinkMs, timeoutMs }: Patience, bagNow: () => string[]) {
    this.program = new BotProcess(command, timeoutMs);
    this.thinkMs = thinkMs;
    this.bagNow = bagNow;
  }

  async suggest(situation: Situation): Promise<Move[]> {
    try {
      if (this.isReady) this.catchUp(startFor(situation));
      else await this.greet(startFor(situation));
      await wait(this.thinkMs);
      const askedMs = performance.now();
      this.program.say({ type: 'suggest' });
      const moves = movesIn(await this.hear('suggestion'));
      this.slowestMs = Math.max(this.slowestMs, Math.ceil(performance.now() - askedMs));
      this.suggested = moves.filter((move) => move !== null);
      this.hasItsBest = moves[0] !== null;
      return this.suggested.map(moveFrom);
    } catch (error) {
      this.forfeit ??= (error as Error).message;
      return [];
    }
  }

  played(index: number, isUnderWay: boolean): void {
    const [best, { believed }] = [this.suggested.at(0), this];
    // The protocol can't say where a piece has got to, so then a move out of reach is not the program's fault.
    if (index < 0 && !isUnderWay) {
      this.forfeit ??= best
        ? `suggested no move that keys can reach; its first was ${placeOf(best)}`
        : 'suggested no move';
    } else if (best && believed && index === 0 && this.hasItsBest) {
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

  /** An `error` says that the program can't play, whenever it comes. */
  private async hear(type: string): Promise<Message> {
    const message = await this.program.hear(type, 'error');
    if (message.type === type) return message;
    const reason = typeof message.reason === 'string' ? `: ${shown(message.reason)}` : '';
    throw new Error(`${type === 'ready' ? 'refused the rules' : 'reported an error'}${reason}`);
  }

  private async greet(game: Start): Promise<void> {
    await this.hear('info');
    this.program.say({ type: 'rules', randomizer: 'seven_bag' });
    await this.hear('ready');
    this.isReady = true;
    this.start(game);
  }

  private start(game: Start): void {
    this.program.say({ type: 'start', ...game, randomizer: { type: 'seven_bag', bag_state: this.bagNow() } });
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

/** Null stands for a move that can't be read. It throws if that is true of them all. */
function movesIn(message: unknown): (ProtocolMove | null)[] {
  try {
    const given = readMessage(Suggestion, message).moves.slice(0, MOST_MOVES);
    const moves = given.map((move) => (v.is(ProtocolMove, move) ? v.parse(ProtocolMove, move) : null));
    return moves.some(Boolean) ? moves : readMessage(v.object({ moves: v.array(ProtocolMove) }), message).moves;
  } catch (cause) {
    const detail = (cause as Error).message.replace(/\p{Cc}/gu, '?');
    throw new Error(`sent a suggestion that can't be read (${detail})`, { cause });
  }
}
