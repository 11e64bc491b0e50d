import type { Report } from '../../formats/replay/match-reports';
import {
  Aiming,
  AttackDelivered,
  Attacks,
  Board,
  Decision,
  Forfeited,
  ItemDelivered,
  Items,
  Lost,
  Picks,
  Round,
  RoundDecided,
  Seat,
  Wins,
  Won,
} from '../../components/match';
import { Attack, Incoming, type Item } from '../../components/versus';
import { Progress } from '../../components/progress';
import type { Entity } from '../../engine/component';
import type { GameEvent } from '../../engine/event';
import { CurrentSystems } from '../../engine/overrides';
import { checkParam } from '../../engine/params';
import { readStats } from '../../engine/presentation/readings';
import { isOnHud, type StatReading } from '../../engine/presentation/stats';
import { Schedule } from '../../engine/schedule';
import { Seed, type TunedSystem } from '../../engine/slot';
import { World } from '../../engine/world';
import { stackHeightOf } from '../../entities/rows';
import { targetOf } from '../../entities/seats';
import { headerOf } from '../../formats/reading/versions';
import { MATCH, type Contestant, type MatchReplay } from '../../formats/replay/match-replay';
import { Heard, type News } from '../../formats/replay/match-reports';
import { MAX_REPLAY_MS, recordedSystems } from '../../formats/replay/replay';
import { sidesOf } from '../../formats/replay/seating';
import { MATCH_CATALOGUE } from '../../rulesets/match-catalogue';
import { carriedBy, paramValueOf } from '../../rulesets/resolved-ruleset';
import type { BlockGame } from '../blocks/block-game';
import { checkLines, packItem, pendingOf, type Parcel } from './board-news';

/** How a match stands. */
export interface MatchScore {
  /** The rounds that each player has won. */
  wins: number[];
  /** Null until someone has won enough. Of a team, it is one of its seats. */
  winner: number | null;
}

/** How a round stands. */
export interface RoundView {
  status: 'playing' | 'over';
  /** The player's index. It is null while the round goes on, and after a draw. */
  winner: number | null;
  /** That player and their team. */
  winners: number[];
  /** In lines: those `sent` after cancelling, those `received` into the well, and those still to enter it. `target` is whom they aim at. */
  players: { sent: number; received: number; pending: number; target: number | null }[];
}

/** What the match's list shows at a seat. */
export interface SeatView {
  readonly target: number | null;
  readonly stats: readonly StatReading[];
}

export interface Delivered {
  readonly to: number;
  readonly parcel: Parcel;
}

/** A match's world and its list of systems. It is told of the boards here or on the server, and follows those reports elsewhere. */
export class MatchWorld {
  readonly world: World;
  readonly round: Readonly<Round>;
  /** The present round's, one for each seat. */
  games: readonly BlockGame[] = [];
  /** By round. */
  private readonly heard: { reports: Report[]; untilMs: number }[] = [];
  private readonly entered: readonly Contestant[];
  private readonly schedule: Schedule;
  private readonly seats: readonly Entity[];
  private readonly delivered: Delivered[] = [];
  /** What is to be heard at the next look. */
  private readonly told: Omit<Report, 'atMs'>[] = [];
  /** The seats whose boards keep the match's time. */
  private inStep: readonly Entity[] = [];

  constructor(players: readonly Contestant[], needed: number, systems: readonly TunedSystem[]) {
    // A server holds hundreds of these, and our own systems have no entities but the seats.
    const world = (this.world = new World(
      systems.every(({ system }) => MATCH_CATALOGUE.get(system.name) === system) ? players.length : undefined,
    ));
    this.round = world.get(Round);
    this.entered = players;
    const sides = sidesOf(players);
    world.get(Decision).needed = needed;
    this.seats = players.map(({ handicap }, index) => {
      const seat = world.create();
      world.add(seat, Seat, { index, handicap, side: sides.find((side) => side.includes(index))?.[0] });
      world.add(seat, Wins);
      return seat;
    });
    this.schedule = new Schedule(world, systems);
    this.schedule.listeners.push((event) => this.takeOutput(event));
  }

  get players(): Contestant[] {
    return this.entered.map((who, seat) => ({ ...who, ...(this.hasForfeited(seat) && { forfeited: true }) }));
  }

  /** Whether no round is to follow the one that has ended. */
  get isOver(): boolean {
    return this.world.get(Decision).isOver;
  }

  /** How much it has taken to run so far, in steps. */
  get work(): number {
    return this.schedule.work;
  }

  beginRound(games: readonly BlockGame[]): void {
    const { world, schedule } = this;
    [this.games, this.inStep] = [games, this.seats];
    this.heard.push({ reports: [], untilMs: 0 });
    Object.assign(world.get(Round), Round.create(), { index: this.round.index + 1 });
    world.get(Decision).isOver = false;
    world.get(Seed).value = games[0].world.get(Seed).value;
    for (const sent of [Attacks, Items, Picks]) world.get<{ sent: unknown[] }>(sent).sent.length = 0;
    for (const [index, seat] of this.seats.entries()) {
      for (const past of [Won, Lost, Aiming]) world.remove(seat, past);
      world.add(seat, Board, { cancels: Number(paramValueOf(games[index], 'cancels') !== false) });
    }
    schedule.restart();
    schedule.wake();
    schedule.start();
  }

  /** Replaces the list in the middle of a round, which then has no true replay. */
  retune(systems: readonly TunedSystem[]): void {
    this.schedule.setSystems(systems);
    this.schedule.wake();
  }

  tell(seat: number, news: News | { forfeited: true }): void {
    this.told.push({ seat, ...news });
  }

  /** For one who leaves while no board is being played. It returns what the list has heard. */
  forfeitNow(seat: number): Heard {
    const atMs = this.world.clock.timeMs + 1;
    const heard = { reports: [{ atMs, seat, forfeited: true }], untilMs: atMs };
    this.hear(heard);
    return heard;
  }

  hasForfeited(index: number): boolean {
    return this.world.has(this.seats[index], Forfeited);
  }

  /** What there is to report at a time of the match, or else on its next tick. */
  look(nowMs = 0): Heard {
    const { world } = this;
    const atMs = Math.max(Math.floor(nowMs), world.clock.timeMs + 1);
    const known = world.store(Board);
    const reports: Report[] = [];
    for (let seat = 0; seat < this.games.length; seat++) {
      const [board, entity] = [this.games[seat].world, this.seats[seat]];
      const { timeMs, status } = board.clock;
      const { score } = board.get(Progress);
      const height = stackHeightOf(board) + Math.floor(pendingOf(board) / board.get(Incoming).perRow);
      const hasEnded = status !== 'playing' && !world.has(entity, status === 'won' ? Won : Lost);
      const hasMoved = timeMs !== (this.inStep.includes(entity) ? atMs : known.timeMs[entity]);
      const [hasScored, hasGrown] = [
        Number.isFinite(score) && score !== known.score[entity],
        height !== known.height[entity],
      ];
      if (hasEnded || hasMoved || hasScored || hasGrown)
        reports.push({
          atMs,
          seat,
          ...((hasMoved || hasEnded) && { timeMs }),
          ...(hasScored && { score }),
          ...(hasGrown && { height }),
          ...(hasEnded && { status }),
        });
    }
    for (const told of this.told.splice(0)) reports.push({ atMs, ...told });
    return { reports, untilMs: atMs };
  }

  /** Runs the list through some time, and returns what it delivers. */
  hear({ reports, untilMs }: Heard): Delivered[] {
    const heard = this.heard[this.round.index];
    for (const report of reports) {
      this.advanceTo(report.atMs - 1);
      this.take(report);
      heard.reports.push(report);
    }
    this.advanceTo((heard.untilMs = untilMs));
    return this.delivered.splice(0);
  }

  /** Runs the list for a time in which no board has news. It stops once it delivers something or ends the round, or at once if it has been told something. */
  wait(mostMs: number): { passedMs: number; delivered: Delivered[] } {
    const { clock } = this.world;
    let [passedMs, delivered] = [0, [] as Delivered[]];
    // On its first tick it has yet to hear how the boards begin.
    const isUpToDate = clock.timeMs > 0 && this.told.length === 0;
    for (; isUpToDate && passedMs < mostMs && delivered.length === 0 && !this.round.end; passedMs++)
      delivered = this.hear({ reports: [], untilMs: clock.timeMs + 1 });
    return { passedMs, delivered };
  }

  /** Goes on through a round that has been recorded, up to a time. */
  follow({ reports, untilMs }: Heard, stopMs = Infinity): void {
    const from = this.heard[this.round.index].reports.length;
    let to = from;
    while (to < reports.length && reports[to].atMs <= stopMs) to++;
    this.hear({ reports: reports.slice(from, to), untilMs: Math.min(untilMs, stopMs) });
  }

  score(): MatchScore {
    const { world } = this;
    return { wins: this.seats.map((seat) => world.store(Wins).rounds[seat]), winner: world.get(Decision).winner };
  }

  view(): RoundView {
    const { end } = this.round;
    const players = this.games.map(({ world }, seat) => ({
      sent: world.get(Attack).sent,
      received: world.get(Incoming).received,
      pending: pendingOf(world),
      target: targetOf(this.world, seat),
    }));
    return {
      status: end ? 'over' : 'playing',
      winner: end?.winner ?? null,
      winners: [...(end?.winners ?? [])],
      players,
    };
  }

  /** With the boards' own replays, of the rounds that have any. */
  replay(rounds: MatchReplay['rounds']): MatchReplay {
    const [{ listed: systems }, { needed: wins }] = [this.world.get(CurrentSystems), this.world.get(Decision)];
    const own = {
      systems: recordedSystems(systems),
      ...carriedBy({ systems }),
      heard: this.heard.slice(0, rounds.length),
    };
    return structuredClone({ ...headerOf(MATCH), wins, players: this.players, ...own, rounds });
  }

  seatViews(): SeatView[] {
    const { world } = this;
    const list = { world, systems: world.get(CurrentSystems).running };
    return this.seats.map((_, player) => ({
      target: targetOf(world, player),
      stats: readStats(list, isOnHud, { player }),
    }));
  }

  private take({ seat: from, timeMs, score, height, status, forfeited, lines, item, pick }: Report): void {
    const { world } = this;
    const [seat, board] = [this.seats[from], world.store(Board)];
    if (timeMs !== undefined) {
      board.timeMs[seat] = timeMs;
      this.inStep = this.inStep.filter((other) => other !== seat);
    }
    board.score[seat] = score ?? board.score[seat];
    board.height[seat] = height ?? board.height[seat];
    if (status) world.add(seat, status === 'won' ? Won : Lost);
    if (forfeited) world.add(seat, Forfeited);
    if (lines !== undefined) world.get(Attacks).sent.push({ from, lines });
    if (item !== undefined) world.get(Items).sent.push({ ...(JSON.parse(item) as Item), from });
    if (pick !== undefined) world.get(Picks).sent.push({ from, seat: pick });
    this.schedule.wake();
  }

  private advanceTo(untilMs: number): void {
    const { clock } = this.world;
    const { timeMs } = this.world.store(Board);
    while (clock.timeMs < untilMs) {
      for (const seat of this.inStep) timeMs[seat] = clock.timeMs + 1;
      this.schedule.advance(this.inStep.length > 0 ? 1 : untilMs - clock.timeMs);
      if (clock.status !== 'playing')
        throw new Error("A match's system can't set the clock's status. Emit RoundDecided.");
    }
  }

  /** A mistake fails in the system that makes it. */
  private takeOutput({ name, data }: GameEvent): void {
    const { to, from, lines, winner, endMs = 0 } = data as Partial<Record<string, unknown>>;
    const seatOf = (field: string, seat: unknown): number =>
      Number(checkParam(`${name}.${field}`, { default: 0, min: 0, max: this.seats.length - 1 }, seat));
    if (name === AttackDelivered.name) {
      const parcel = { lines: Math.floor(checkLines(`${name}.lines`, lines)) };
      if (parcel.lines > 0) this.delivered.push({ to: seatOf('to', to), parcel });
    }
    if (name === ItemDelivered.name)
      this.delivered.push({ to: seatOf('to', to), parcel: { item: packItem(data as Item, seatOf('from', from)) } });
    if (name !== RoundDecided.name) return;
    if (winner !== null) seatOf('winner', winner);
    checkParam(`${name}.endMs`, { default: 0, min: 0, max: MAX_REPLAY_MS }, endMs);
  }
}
