import {
  AttackDelivered,
  Attacks,
  Board,
  Decision,
  Forfeited,
  Lost,
  Round,
  Seat,
  Wins,
  Won,
} from '../../components/match';
import { Progress } from '../../components/progress';
import { Attack, AttackSent, GARBAGE_ACTION, Incoming, pendingLines } from '../../components/versus';
import { eventsOf } from '../../engine/event';
import { DOWN, inputsLeft, UP } from '../../engine/input-buffer';
import { checkParam, refusal, resolveParams } from '../../engine/params';
import { Schedule } from '../../engine/schedule';
import { Seed, type TunedSystem } from '../../engine/slot';
import type { System } from '../../engine/system';
import { World } from '../../engine/world';
import { MATCH_SYSTEMS } from '../../modes/match/match';
import { paramValueOf } from '../../rulesets/resolved-ruleset';
import type { BlockGame } from '../blocks/block-game';

/** How a match stands. */
export interface MatchScore {
  /** The rounds that each player has won. */
  wins: number[];
  /** Null until someone has won enough. */
  winner: number | null;
}

/** How a round stands. */
export interface RoundView {
  status: 'playing' | 'over';
  /** The player's index. It is null while the round goes on, and after a draw. */
  winner: number | null;
  /** In lines: those `sent` after cancelling, those `received` into the well, and those still to enter it. */
  players: { sent: number; received: number; pending: number }[];
}

export const usualMatchSystems = (): TunedSystem[] => tunedAsUsual(MATCH_SYSTEMS);

export const tunedAsUsual = (systems: readonly System[]): TunedSystem[] =>
  systems.map((system) => ({ system, params: resolveParams(system.name, system.params) }));

/** A match's world and its list of systems. Whoever moves the boards tells it of them: here, on the server, or in a replay. */
export class MatchWorld {
  readonly world: World;
  readonly round: Readonly<Round>;
  /** The present round's, one for each seat. */
  games: readonly BlockGame[] = [];
  private readonly schedule: Schedule;
  private readonly delivered: { to: number; lines: number }[] = [];

  constructor(players: number, needed: number, systems?: TunedSystem[], seed = 0) {
    const world = (this.world = new World(systems ? undefined : players));
    this.round = world.get(Round);
    world.get(Seed).value = seed;
    world.get(Decision).needed = needed;
    for (let index = 0; index < players; index++) {
      const seat = world.create();
      world.add(seat, Seat, { index });
      world.add(seat, Wins);
    }
    this.schedule = new Schedule(world, systems ?? usualMatchSystems());
    this.schedule.listeners.push((event) => this.delivered.push(...eventsOf([event], AttackDelivered)));
    this.schedule.start();
  }

  /** Whether no round is to follow the one that has ended. */
  get isOver(): boolean {
    return this.world.get(Decision).isOver;
  }

  beginRound(games: readonly BlockGame[]): void {
    const { world } = this;
    this.games = games;
    this.schedule.forgetEvents();
    Object.assign(world.get(Round), Round.create(), { index: this.round.index + 1 });
    world.get(Decision).isOver = false;
    for (const [index, seat] of world.all(Seat).entries()) {
      for (const ending of [Won, Lost]) world.remove(seat, ending);
      world.add(seat, Board, { cancels: Number(paramValueOf(games[index], 'cancels') !== false) });
    }
  }

  attack(from: number, lines: number): void {
    this.world.get(Attacks).sent.push({ from, lines });
  }

  forfeit(index: number): void {
    this.world.add(this.world.all(Seat)[index], Forfeited);
  }

  hasForfeited(index: number): boolean {
    return this.world.has(this.world.all(Seat)[index], Forfeited);
  }

  /** Looks at the boards, runs the list once, and returns the attacks that it delivers. */
  tick(): { to: number; lines: number }[] {
    const { world } = this;
    const { timeMs, score } = world.store(Board);
    this.games.forEach((game, index) => {
      const [seat, { clock }] = [world.all(Seat)[index], game.world];
      timeMs[seat] = clock.timeMs;
      score[seat] = game.world.get(Progress).score;
      if (clock.status !== 'playing') world.add(seat, clock.status === 'won' ? Won : Lost);
    });
    this.schedule.advance(1);
    return this.delivered.splice(0).flatMap(({ to, lines }) => {
      checkParam('AttackDelivered.to', { default: 0, min: 0, max: this.games.length - 1 }, to);
      if (!Number.isFinite(lines)) throw refusal('AttackDelivered.lines', ['number'], lines);
      return lines >= 1 ? { to, lines: Math.floor(lines) } : [];
    });
  }

  score(): MatchScore {
    const { world } = this;
    return { wins: world.all(Seat).map((seat) => world.store(Wins).rounds[seat]), winner: world.get(Decision).winner };
  }

  view(): RoundView {
    const { end } = this.round;
    const players = this.games.map(({ world }) => {
      const { attacks, received } = world.get(Incoming);
      const untaken = inputsLeft(world).filter(({ action, value }) => action === GARBAGE_ACTION && value);
      const pending = untaken.reduce((sum, { value }) => sum + value - DOWN, pendingLines(attacks));
      return { sent: world.get(Attack).sent, received, pending };
    });
    return { status: end ? 'over' : 'playing', winner: end?.winner ?? null, players };
  }
}

/** An attack comes to a board as an input, so that the board's replay plays alone. */
export function giveAttack(game: BlockGame, lines: number): void {
  for (const value of [DOWN + lines, UP]) game.give(GARBAGE_ACTION, value);
}

export function listenForAttacks(game: BlockGame, listener: (lines: number) => void): void {
  game.listen(({ name, data }) => name === AttackSent.name && listener((data as { lines: number }).lines));
}
