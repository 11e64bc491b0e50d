import { bestPlan } from '../../bot/judge';
import { situationOf, type Move } from '../../bot/situation';
import type { Simulation } from '../simulation';

/** The bot's move, from where the falling piece is now. `holds` is whether it begins with a hold. */
export function hintOf({ world, systems }: Pick<Simulation, 'world' | 'systems'>): (Move & { holds: boolean }) | null {
  const situation = situationOf(world, systems);
  const move = situation && bestPlan(situation)?.moves[0];
  return move
    ? { pose: move.pose, spin: move.lines > 0 ? move.spin : 'none', holds: move.pose.kind !== situation.piece.kind }
    : null;
}
