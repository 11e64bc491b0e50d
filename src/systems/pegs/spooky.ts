import { BallReturned } from '../../components/pegs/events';
import { Physics } from '../../components/pegs/resources';
import { Ball, BALL_KINDS } from '../../components/pegs/things';
import { defineSystem } from '../../engine/system';
import { kindOfBall, placeOf, teleport } from '../../entities/pegs/things';
import { BALL_RADIUS, BOARD } from '../../geometry/pegs/board';

export default defineSystem({
  name: 'spooky',
  description: 'Brings a spooky ball back at the top, above where it left, as a grey one.',
  emits: [BallReturned],
  cues: [{ on: BallReturned, sound: 'swap', effect: 'rings' }],
  run(world, { emit }) {
    for (const ball of world.all(Ball)) {
      if (kindOfBall(world, ball) !== 'spooky' || placeOf(world, ball).y > 0) continue;
      const top = { x: placeOf(world, ball).x, y: BOARD.height - BALL_RADIUS * 2 };
      world.add(ball, Ball, { kind: BALL_KINDS.indexOf('grey') });
      teleport(world, ball, top);
      world.get(Physics).setVelocity(ball, { x: 0, y: -2 });
      emit(BallReturned, top);
    }
  },
});
