import { bestPlan } from '../../bot/judge';
import { skillOf } from '../../bot/levels';
import { routeOfMove } from '../../bot/route';
import { situationOf, type Move } from '../../bot/situation';
import { gridOf } from '../../entities/grid-index';
import type { Ranking } from '../leaderboards/ranking';
import type { Simulation } from '../simulation';
import { answer, isFastGame, ownMind, type Answer } from './own-mind';

const LEVEL = 8;

/** The bot's move, from where the first player's piece is now. */
export async function hintOf(game: Simulation, ask: Answer = answer, ranking?: Ranking): Promise<Move | null> {
  const situation = situationOf(game.world, game.systems);
  if (!situation) return null;
  if (isFastGame(game)) {
    const move = bestPlan(situation)?.moves[0];
    return move ? { pose: move.pose, spin: move.lines > 0 ? move.spin : 'none' } : null;
  }
  const moves = await ownMind(game, { ...skillOf(LEVEL), slips: 0 }, 0, ask, ranking).suggest(situation);
  return moves.find((move) => routeOfMove(gridOf(game.world), situation, move)) ?? null;
}
