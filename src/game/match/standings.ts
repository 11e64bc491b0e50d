import { Progress } from '../../components/progress';
import { Attack, GARBAGE_ACTION, Incoming, pendingLines } from '../../components/versus';
import { DOWN, InputBuffer } from '../../engine/input-buffer';
import type { World } from '../../engine/world';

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
function winnerOf(boards: Boards): number | null {
  const having = (status: string): Boards => boards.filter(({ world }) => world.clock.status === status);
  const scoreOf = ({ world }: Boards[number]): number => world.get(Progress).score;
  const left = having('won').length > 0 ? having('won') : having('playing');
  const best = left.filter((board) => scoreOf(board) === Math.max(...left.map(scoreOf)));
  return best.length === 1 ? boards.indexOf(best[0]) : null;
}

export function roundViewOf(boards: Boards): RoundView {
  const isOver = isDecided(boards);
  return {
    status: isOver ? 'over' : 'playing',
    winner: isOver ? winnerOf(boards) : null,
    players: boards.map(({ world }) => {
      const { attacks, received } = world.get(Incoming);
      const untaken = world.get(InputBuffer).waiting.filter(({ action, value }) => action === GARBAGE_ACTION && value);
      const pending = untaken.reduce((sum, { value }) => sum + value - DOWN, pendingLines(attacks));
      return { sent: world.get(Attack).sent, received, pending };
    }),
  };
}

export function scoreOf(winners: readonly (number | null)[], players: number, needed: number): MatchScore {
  const wins = Array.from({ length: players }, (_, index) => winners.filter((winner) => winner === index).length);
  const winner = wins.findIndex((count) => count >= needed);
  return { wins, winner: winner < 0 ? null : winner };
}
