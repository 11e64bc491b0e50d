import { AttackSent, RESIGN_ACTION } from '../../components/versus';
import { eventsOf } from '../../engine/event';
import { DOWN } from '../../engine/input-buffer';
import type { Delivery, MatchTerms, Moves } from '../../formats/online/match-log';
import type { News } from '../../formats/replay/match-reports';
import { seatingOf } from '../../formats/replay/seating';
import { ROWS_ABOVE_FIELD } from '../../geometry/grid';
import { MODES } from '../../modes/catalogue';
import { paramValueOf } from '../../rulesets/resolved-ruleset';
import { catalogueWith, ownOf } from '../../rulesets/scripts/loaded';
import { createBlockGame, type BlockGame } from '../blocks/block-game';
import { giveParcel, listenForNews } from '../match/board-news';
import { MatchWorld } from '../match/match-world';
import { matchListOf } from '../match/play-match';
import { tune } from '../replay/playback';

/** A board that is played by the events of a match. The server and every page run this same code on the same events. */
export class RelayedBoard {
  readonly game: BlockGame;
  /** How far it has been played, even if the game ended before. */
  timeMs = 0;
  /** How far its moves are known. */
  knownMs = 0;
  /** What a system threw. The game then stands still, while its time goes on, until the server has stopped the match. */
  failure: unknown = null;
  /** What is still to be played, in order. They are plain data, since they may wait long, and there are many. */
  private readonly steps: (Moves | Delivery)[] = [];
  /** How many inputs of the first have been given. */
  private given = 0;
  private inFlight: (({ lines: number } | { item: string }) & { atMs: number })[] = [];

  /** Of an attack, `onNews` is given what is left once it has met those in flight to this board. */
  constructor(game: BlockGame, onNews?: (news: News) => void) {
    this.game = game;
    const meet = (news: News): void => {
      let { lines = 0 } = news;
      for (const crossing of paramValueOf(game, 'cancels') === false ? [] : this.inFlight) {
        if (!('lines' in crossing)) continue;
        const spent = Math.min(Math.floor(lines), crossing.lines);
        crossing.lines -= spent;
        lines -= spent;
      }
      if (news.lines === undefined || lines > 0) onNews?.(lines > 0 ? { lines } : news);
    };
    // Only the server holds a board to the limits: a page plays some moves twice.
    if (onNews) listenForNews(game, meet);
    else game.listen((event) => eventsOf([event], AttackSent).forEach(meet));
  }

  get isOver(): boolean {
    return this.game.isOver();
  }

  addMoves(moves: Moves): void {
    this.steps.push(moves);
    this.knownMs = moves.untilMs;
  }

  addDelivery(delivery: Delivery): void {
    this.steps.push({ ...delivery });
  }

  /** It is lost on the tick after the last that is known. */
  addForfeit(): void {
    this.addMoves({ inputs: [[this.knownMs, RESIGN_ACTION, DOWN]], untilMs: this.knownMs + 1 });
  }

  /** Plays what has been added, or only up to a time. */
  play(limitMs = Infinity): void {
    try {
      const done = this.failure ? -1 : this.steps.findIndex((step) => !this.take(step, limitMs));
      this.steps.splice(0, done < 0 ? Infinity : done);
    } catch (error) {
      this.failure = error;
    }
    if (this.failure) [this.timeMs, this.steps.length] = [this.knownMs, 0];
  }

  /** Becomes what another board of the same game is, which must have played all that it was given. */
  copy(other: RelayedBoard): void {
    this.game.rewind(other.game.savePoint());
    this.timeMs = this.knownMs = other.timeMs;
    this.failure = other.failure;
    this.inFlight = structuredClone(other.inFlight);
    this.steps.length = this.given = 0;
  }

  /** Returns whether the limit let it finish. */
  private take(step: Moves | Delivery, limitMs: number): boolean {
    if ('atMs' in step) {
      this.inFlight.push(step);
      return true;
    }
    for (; this.given < step.inputs.length; this.given++) {
      const [timeMs, action, value] = step.inputs[this.given];
      this.advanceTo(Math.min(timeMs, limitMs));
      if (this.timeMs < timeMs) return false;
      this.game.give(action, value);
    }
    this.advanceTo(Math.min(step.untilMs, limitMs));
    if (this.timeMs < step.untilMs) return false;
    this.given = 0;
    return true;
  }

  private advanceTo(untilMs: number): void {
    while (this.timeMs < untilMs) {
      while (this.inFlight.length > 0 && this.inFlight[0].atMs <= this.timeMs) {
        const [parcel] = this.inFlight.splice(0, 1);
        if ('item' in parcel || parcel.lines > 0) giveParcel(this.game, parcel);
      }
      const nextMs = Math.min(untilMs, this.inFlight.at(0)?.atMs ?? Infinity);
      this.game.advance(nextMs - this.timeMs);
      this.timeMs = nextMs;
    }
  }
}

/** Gives a function that makes a seat's game for a round. The server's are unseen. */
export function gameMakerOf(terms: MatchTerms, isUnseen = false): (seat: number, seed: number) => BlockGame {
  const { mode, well, players, scripts } = terms;
  const rules = { well, systems: tune(terms.systems, catalogueWith(scripts), 'match'), own: ownOf(scripts) };
  // A server holds a thousand of these. The built-in modes have no entities but the cells and the piece.
  const capacity = MODES.has(mode) ? well.width * (well.height + ROWS_ABOVE_FIELD + 1) : undefined;
  return (seat, seed) => createBlockGame({ mode, seed, rules, capacity, isUnseen, handling: players[seat].handling });
}

/** `member` is the one whose page it is on. */
export function worldOfTerms(
  { players, wins, matchSystems: systems, scripts }: MatchTerms,
  member?: number,
): MatchWorld {
  const entered = players.map(({ id, name, ...seating }) => ({
    ...seatingOf(seating),
    ...(name && { name }),
    ...(id === member && { isOwn: true }),
  }));
  return new MatchWorld(entered, wins, matchListOf({ systems, scripts }));
}
