import { Progress } from '../../components/progress';
import { Attack, GARBAGE_ACTION, Incoming, pendingLines } from '../../components/versus';
import type { Status } from '../../engine/clock';
import { DOWN, inputsLeft } from '../../engine/input-buffer';
import type { World } from '../../engine/world';
import type { Contestant } from '../../formats/match-replay';
import type { Standing } from '../../formats/replay';

/** How a round stands. */
export interface RoundView {
  status: 'playing' | 'over';
  /** The player's index. It is null while the round goes on, and after a draw. */
  winner: number | null;
  /** In lines: those `sent` after cancelling, those `received` into the well, and those still to enter it. */
  players: { sent: number; received: number; pending: number }[];
}

/** How a match stands. */
export interface MatchScore {
  /** The rounds that each player has won. */
  wins: number[];
  /** Null until someone has won enough. */
  winner: number | null;
}

type Boards = readonly { readonly world: World }[];

/** A round ends when one board is left, or when the rules' own goal is met. */
export function isDecided(boards: Boards): boolean {
  let playing = 0;
  for (const { world } of boards) {
    if (world.clock.status === 'won') return true;
    if (world.clock.status === 'playing') playing++;
  }
  return playing < 2;
}

/** Of those who meet a goal on the same tick, as at a time limit, the highest score wins. */
export function winnerAmong(standings: readonly Pick<Standing, 'status' | 'score'>[]): number | null {
  const having = (wanted: Status): typeof standings => standings.filter(({ status }) => status === wanted);
  const left = having('won').length > 0 ? having('won') : having('playing');
  const best = left.filter(({ score }) => left.every((other) => other.score <= score));
  return best.length === 1 ? standings.indexOf(best[0]) : null;
}

/** An attack goes to the next seat that is still in. */
export function targetOf<T>(seats: readonly T[], from: number, isIn: (seat: T) => boolean): T | undefined {
  return [...seats.slice(from + 1), ...seats.slice(0, from)].find(isIn);
}

export function roundViewOf(boards: Boards): RoundView {
  const isOver = isDecided(boards);
  const standings = boards.map(({ world }) => ({ status: world.clock.status, score: world.get(Progress).score }));
  return {
    status: isOver ? 'over' : 'playing',
    winner: isOver ? winnerAmong(standings) : null,
    players: boards.map(({ world }) => {
      const { attacks, received } = world.get(Incoming);
      const untaken = inputsLeft(world).filter(({ action, value }) => action === GARBAGE_ACTION && value);
      const pending = untaken.reduce((sum, { value }) => sum + value - DOWN, pendingLines(attacks));
      return { sent: world.get(Attack).sent, received, pending };
    }),
  };
}

/** The last player who has not forfeited wins, however few rounds they have. */
export function scoreOf(
  winners: readonly (number | null)[],
  players: readonly Contestant[],
  needed: number,
): MatchScore {
  const wins = players.map((_, index) => winners.filter((winner) => winner === index).length);
  const stayed = players.flatMap(({ forfeited }, index) => (forfeited ? [] : index));
  const winner = wins.findIndex((count) => count >= needed);
  return { wins, winner: winner >= 0 ? winner : stayed.length === 1 ? stayed[0] : null };
}
