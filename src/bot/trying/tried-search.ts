// A beam search whose every step is played on a copy of the real game, so it knows the rules by what they do.
import { Color, Locked, Position } from '../../components/cell';
import { Progress, Target } from '../../components/progress';
import { Hold, Pieces, Well } from '../../components/resources';
import { digest32, scramble } from '../../engine/digest';
import { NO_PRESENTATION } from '../../engine/presentation/presentation';
import { askSystem } from '../../engine/presentation/readings';
import { World, type Status } from '../../engine/world';
import { copyWorld, type WorldCopy } from '../../engine/world-copy';
import { poseOf } from '../../entities/piece';
import { FATAL, type Effort } from '../search';
import { hasRows, type Move, type Situation } from '../situation';
import { learnPayoffs, type Want } from './payoffs';
import { tasteForRun } from './run-taste';
import { ROW_WORTH, tasteForCells, tasteForRows, type Taste, type Yield } from './tastes';
import { Tries } from './tries';

/** Some moves that have been tried in a row. */
interface Line {
  readonly first: Move;
  readonly yields: readonly Yield[];
  /** Null where the game has ended. */
  readonly copy: WorldCopy | null;
  /** How many of the previews it has used. */
  readonly used: number;
  /** What its end is worth, and all of it. */
  readonly atEnd: number;
  value: number;
  readonly hash: number;
}

/** A first move, with what it brings at once and what the best line from it is worth. */
export interface TriedMove extends Move {
  readonly value: number;
  readonly made: Yield;
  readonly ending: Status;
}

/** The work that it may do for each stack that the fast search would keep, and the least for any move. */
const [TRIES_A_STACK, FEWEST_TRIES] = [2.4, 90];
const MOST_FIRST_WORK = 1500;
/** With fewer tries for each piece, looking further ahead would only mislead. */
const FEWEST_A_PLY = 10;

/** A sooner win is better, and a later loss. */
export const A_PIECE_SOONER = 1e4;

export class TriedSearch {
  readonly tries: Tries;
  private readonly want: Want;
  readonly situation: Situation;
  private readonly taste: Taste;
  private readonly firsts: Line[];
  readonly start: WorldCopy;
  private readonly mayHold: boolean;
  private readonly gains: number[] = [];
  private depth = 1;
  private readonly triesAPly: number;

  /** It tries the first moves at once. The copy must have a piece in play. */
  constructor(tries: Tries, want: Want, situation: Situation, effort: Effort, forced?: Move) {
    const { world } = tries.game;
    [this.tries, this.want, this.situation, this.mayHold] = [tries, want, situation, situation.canHold];
    const start = (this.start = copyWorld(world));

    if (!hasRows(situation)) this.taste = tasteForCells(situation, world, () => this.depth > 1);
    else if (want.run) this.taste = tasteForRun(situation, world, want.run);
    else this.taste = tasteForRows(situation, learnPayoffs(tries, start, want), want);
    const budget = Math.max(TRIES_A_STACK * effort.depth * effort.width, FEWEST_TRIES);
    const before = tries.work;
    const root = { first: null, yields: [], copy: start, used: 0 };
    this.firsts = this.step([root], Infinity, Math.min(budget * 5, MOST_FIRST_WORK), forced);
    const cost = (tries.work - before) / Math.max(this.firsts.length, 1);
    const depth = Math.min(effort.depth, situation.next.length + 1);
    this.triesAPly = budget / cost / Math.max(depth - 1, 1);
    if (this.triesAPly >= FEWEST_A_PLY || (hasRows(situation) && depth > 1)) this.depth = depth;
  }

  /** Best first. It leaves the copy as it found it. With `only`, it looks no further than from the first moves that pass. */
  moves(only: (move: Move) => boolean = () => true): TriedMove[] {
    const tries = Math.max(Math.round(this.triesAPly), FEWEST_A_PLY);
    const width = Math.ceil(tries / (this.situation.well.colors ? 20 : 4));
    const firsts = this.firsts.filter(({ first }) => only(first));
    let all = this.ranked(firsts);
    for (let [ply, lines] = [1, all]; ply < this.depth; ply++) {
      const seen = new Set<number>();
      const kept = lines.filter(({ hash }) => seen.size < width && !seen.has(hash) && seen.add(hash));
      const goesOn = ({ copy, used }: Line): boolean => copy !== null && used <= this.situation.next.length;
      // Far fewer are tried than there are moves, so the guesses choose. Where there are none, all are tried.
      lines = this.ranked([
        ...kept.filter((line) => !goesOn(line)),
        ...this.step(kept.filter(goesOn), this.situation.well.colors ? Infinity : tries),
      ]);
      all = [...lines, ...all];
    }
    this.tries.goBack(this.start);
    const begun = new Set<Move>();
    return all
      .sort((a, b) => Number(a.value < FATAL / 2) - Number(b.value < FATAL / 2))
      .filter(({ first }) => !begun.has(first) && begun.add(first))
      .map(({ first, value, yields }) => {
        const { copy, atEnd } = firsts.find((line) => line.first === first) ?? {};
        return { ...first, value, made: yields[0], ending: copy ? 'playing' : Number(atEnd) > 0 ? 'won' : 'lost' };
      });
  }

  private ranked(lines: Line[]): Line[] {
    const least = this.gains.length > 0 ? Math.min(...this.gains) : 1;
    for (const line of lines)
      line.value = line.yields.reduce(
        (sum, made, ply) => sum + this.taste.ofYield(made, ply, least),
        line.atEnd - this.strayed(line.first),
      );
    return lines.toSorted((a, b) => b.value - a.value);
  }

  /** Tries the likeliest next moves of some lines, until so many have not lost, or so much work is done. */
  private step(
    lines: readonly (Pick<Line, 'yields' | 'copy' | 'used'> & { first: Move | null; value?: number; atEnd?: number })[],
    count: number,
    mostWork = Infinity,
    forced?: Move,
  ): Line[] {
    const { tries, taste } = this;
    const { world } = tries.game;
    const options = lines.flatMap((line) => {
      if (!line.copy) return [];
      const earned = (line.value ?? 0) - (line.atEnd ?? 0);
      const movesFrom = (
        copy: WorldCopy,
        used: number,
      ): { line: typeof line; copy: WorldCopy; used: number; move: Move; guess: number }[] => {
        const { piece } = tries;
        const moves = piece === undefined ? [] : taste.movesOf(world, poseOf(world, piece));
        if (forced && piece !== undefined && poseOf(world, piece).kind === forced.pose.kind)
          moves.push({ move: forced, guess: Infinity });
        return moves.map(({ move, guess }) => ({ line, copy, used, move, guess: earned + guess }));
      };
      tries.goBack(line.copy);
      const own = movesFrom(line.copy, line.used + 1);
      const used = line.used + Number(world.get(Hold, tries.player).piece === null);
      const mayHold = this.mayHold && used <= this.situation.next.length;
      const other = mayHold && tries.hold() ? movesFrom(copyWorld(world, line.copy), used + 1) : [];
      return other.at(0)?.move.pose.kind === own.at(0)?.move.pose.kind ? own : [...own, ...other];
    });
    const [tried, lastWork] = [[] as Line[], tries.work + mostWork];
    let alive = 0;
    for (const { line, copy, used, move } of options.sort((a, b) => b.guess - a.guess)) {
      if (alive >= count || tried.length >= 3 * count || (alive > 0 && tries.work > lastWork)) break;
      tries.goBack(copy);
      const { made, goesOn } = this.play(move);
      const { status } = world.clock;
      const ply = line.yields.length;
      const ending = goesOn ? 0 : status === 'won' ? -FATAL - ply * A_PIECE_SOONER : FATAL + ply * A_PIECE_SOONER;
      alive += Number(ending >= 0);
      tried.push({
        first: line.first ?? move,
        yields: [...line.yields, made],
        copy: goesOn ? copyWorld(world, copy) : null,
        used,
        atEnd: ending + taste.ofStack(world) + this.hinted(),
        value: 0,
        hash: hashOf(world, tries.player),
      });
    }
    return tried;
  }

  private play(move: Move): { made: Yield; goesOn: boolean } {
    const { world } = this.tries.game;
    const [figure, { lines }, cells] = [this.want.figure(world), world.get(Progress), world.all(Locked).length];
    const goesOn = this.tries.place(move);
    const gain = this.want.figure(world) - figure;
    if (gain > 0 && !this.gains.includes(gain)) this.gains.push(gain);
    const removed = cells + world.get(Pieces).shapes[move.pose.kind].forms[0].length - world.all(Locked).length;
    return {
      made: { gain, lines: world.get(Progress).lines - lines, spin: move.spin, removed, kind: move.pose.kind },
      goesOn,
    };
  }

  /** In a shared well, it keeps to its own part, and so out of the others' way. */
  private strayed({ pose }: Move): number {
    const { width, players = 1 } = this.situation.well;
    const [part, { box }] = [width / players, this.tries.game.world.get(Pieces).shapes[pose.kind]];
    const fromMiddle = Math.abs(pose.x + box / 2 - part * (this.tries.player + 0.5));
    return players > 1 ? Math.max(fromMiddle - part / 2, 0) * ROW_WORTH * 0.25 : 0;
  }

  /** What the systems say is good, and that each target is one too many. */
  private hinted(): number {
    const { world, systems } = this.tries.game;
    let rows = -world.all(Target).length / 4;
    for (const tuned of systems)
      if (tuned.system.worth !== NO_PRESENTATION.worth)
        rows += askSystem(world, tuned, (context) => tuned.system.worth(world, context)) ?? 0;
    return rows * ROW_WORTH;
  }
}

/** Equal for lines that have come to the same stack and hold. */
function hashOf(world: World, player: number): number {
  const [{ x, y }, { kind }, { colors }] = [world.store(Position), world.store(Color), world.get(Well)];
  let hash = digest32(world.get(Hold, player).piece ?? '');
  for (const cell of world.all(Locked))
    hash = (hash + scramble((x[cell] * 256 + y[cell]) * 256 + (colors ? kind[cell] : 0))) | 0;
  return hash;
}
