import { RESIGN_ACTION } from '../../components/versus';
import { DOWN } from '../../engine/input-buffer';
import type { Delivery, MatchTerms, Moves } from '../../formats/online/match-log';
import { paramValueOf } from '../../rulesets/resolved-ruleset';
import { SYSTEMS } from '../../rulesets/system-catalogue';
import { createBlockGame, type BlockGame } from '../blocks/block-game';
import { giveAttack, listenForAttacks } from '../match/match-world';
import { tune } from '../replay/playback';

/** A board that is played by the events of a match. The server and every page run this same code on the same events. */
export class RelayedBoard {
  readonly game: BlockGame;
  /** How far it has been played, even if the game ended before. */
  timeMs = 0;
  /** How far its moves are known. */
  knownMs = 0;
  private readonly steps: (() => boolean)[] = [];
  private limitMs = 0;
  private inFlight: { lines: number; readonly atMs: number }[] = [];

  /** `onAttack` is given what is left of an attack once it has met those in flight to this board. */
  constructor(game: BlockGame, onAttack?: (lines: number) => void) {
    this.game = game;
    listenForAttacks(game, (lines) => {
      for (const crossing of paramValueOf(game, 'cancels') === false ? [] : this.inFlight) {
        const spent = Math.min(lines, crossing.lines);
        crossing.lines -= spent;
        lines -= spent;
      }
      if (lines > 0) onAttack?.(lines);
    });
  }

  get isOver(): boolean {
    return this.game.isOver();
  }

  addMoves({ inputs, untilMs }: Moves): void {
    for (const [timeMs, action, value] of inputs) this.at(timeMs, () => this.game.give(action, value));
    this.at(untilMs);
    this.knownMs = untilMs;
  }

  addAttack({ lines, atMs }: Delivery): void {
    this.at(this.knownMs, () => this.inFlight.push({ lines, atMs }));
  }

  /** It is lost on the tick after the last that is known. */
  addForfeit(): void {
    this.addMoves({ inputs: [[this.knownMs, RESIGN_ACTION, DOWN]], untilMs: this.knownMs + 1 });
  }

  /** Plays what has been added, or only up to a time. */
  play(limitMs = Infinity): void {
    this.limitMs = limitMs;
    const done = this.steps.findIndex((step) => !step());
    this.steps.splice(0, done < 0 ? Infinity : done);
  }

  /** Becomes what another board of the same game is, which must have played all that it was given. */
  copy(other: RelayedBoard): void {
    this.game.rewind(other.game.savePoint());
    this.timeMs = this.knownMs = other.timeMs;
    this.inFlight = structuredClone(other.inFlight);
    this.steps.length = 0;
  }

  private at(timeMs: number, act?: () => unknown): void {
    this.steps.push(() => {
      this.advanceTo(Math.min(timeMs, this.limitMs));
      if (this.timeMs >= timeMs) act?.();
      return this.timeMs >= timeMs;
    });
  }

  private advanceTo(untilMs: number): void {
    while (this.timeMs < untilMs) {
      while (this.inFlight.length > 0 && this.inFlight[0].atMs <= this.timeMs) {
        const [{ lines }] = this.inFlight.splice(0, 1);
        if (lines > 0) giveAttack(this.game, lines);
      }
      const nextMs = Math.min(untilMs, this.inFlight.at(0)?.atMs ?? Infinity);
      this.game.advance(nextMs - this.timeMs);
      this.timeMs = nextMs;
    }
  }
}

/** Gives a function that makes a seat's game for a round. */
export function gameMakerOf(terms: MatchTerms): (seat: number, seed: number) => BlockGame {
  const { mode, well, players } = terms;
  const rules = { well, systems: tune(terms.systems, SYSTEMS, 'match') };
  return (seat, seed) => createBlockGame({ mode, seed, rules, handling: players[seat].handling });
}
