import { BoardTurned, PegLit, ShotFired } from '../../components/pegs/events';
import { Physics } from '../../components/pegs/resources';
import { Ball, Block, Peg, Circle } from '../../components/pegs/things';
import type { Entity } from '../../engine/component';
import { defineSystem } from '../../engine/system';
import type { World } from '../../engine/world';
import { placeOf, teleport } from '../../entities/pegs/things';
import { BOARD, FIELD } from '../../geometry/pegs/board';

export default defineSystem({
  name: 'confusion',
  description: 'Turns the board upside down when a confusion peg is hit, at most once a shot.',
  state: { hasTurned: false },
  onlyOnEvents: true,
  reads: [ShotFired, PegLit],
  emits: [BoardTurned],
  cues: [{ on: BoardTurned, sound: 'whirl', effect: 'wave' }],
  run(world, { state, read, emit }) {
    if (read(ShotFired).length > 0) state.hasTurned = false;
    if (state.hasTurned || !read(PegLit).some(({ kind }) => kind === 'confusion')) return;
    state.hasTurned = true;
    // A rectangle that is turned half way round has the angle that it had.
    for (const item of [...world.all(Peg), ...world.all(Block)]) turn(world, item);
    // The balls among them turn too, so that nothing lands on one.
    for (const ball of world.all(Ball, Circle).filter((each) => isInField(world, each))) {
      const { x, y } = world.get(Physics).velocityOf(ball);
      turn(world, ball);
      world.get(Physics).setVelocity(ball, { x: -x, y: -y });
    }
    emit(BoardTurned, {});
  },
});

function isInField(world: World, ball: Entity): boolean {
  const [{ y }, radius] = [placeOf(world, ball), world.store(Circle).radius[ball]];
  return y + radius > FIELD.bottom && y - radius < FIELD.top;
}

function turn(world: World, thing: Entity): void {
  const { x, y } = placeOf(world, thing);
  teleport(world, thing, { x: BOARD.width - x, y: FIELD.bottom + FIELD.top - y });
}
