import { bestPlan } from '../../bot/judge';
import { situationOf, type Move } from '../../bot/situation';
import type { Simulation } from '../simulation';

/** The bot's move, from where the falling piece is now.  */
export function hintOf({ world, systems }: Pick<Simulation, 'world' | 'systems'>): Move | null {
  const situation = situationOf(world, systems);
  const move = situation && bestPlan(situation)?.moves[0];
  return move ? { pose: move.pose, spin: move.lines > 0 ? move.spin : 'none' } : null;
}
