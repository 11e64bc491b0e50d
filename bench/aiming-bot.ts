// Plays Pegs roughly as a careful person does: it foresees the first bounces of a shot, and then does not quite hit its aim.
import { Touches } from '../src/components/progress';
import { createStream, draw } from '../src/engine/random';
import type { PegLevel } from '../src/formats/level/peg-level';
import { createLivePegGame } from '../src/runtime/pegs/peg-game';

/** The aims that it weighs, in degrees from straight down. Each time they are shifted by a random part of a step. */
const WIDEST = 84;
const STEP = { usual: 6, dodge: 1 };
const FORESIGHT_MS = 1600;
/** The standard deviation of its aim, in degrees. On a phone that is about 5 px at the middle of the board. */
const ERROR = 1.5;
/** It takes from one to two times this over each shot, so it never times the bucket. */
const THINKING_MS = 1200;

const towards = (degrees: number) => ({
  x: Math.sin((degrees * Math.PI) / 180),
  y: -Math.cos((degrees * Math.PI) / 180),
});

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number);

export function playPegs(level: PegLevel, seed: number) {
  const stream = createStream(seed, 'aim');
  const chance = () => (draw(stream, 1e9) + 0.5) / 1e9;
  const normal = () => Math.sqrt(-2 * Math.log(chance())) * Math.cos(2 * Math.PI * chance());
  const [game, imagined] = [createLivePegGame(level, 1), createLivePegGame(level, 1)];
  const isDodge = level.goal.kind === 'dodge';

  function worthOf(degrees: number, now) {
    imagined.rewind(now);
    imagined.shoot(towards(degrees));
    imagined.advance(isDodge ? FORESIGHT_MS * 2 : FORESIGHT_MS);
    if (isDodge) return -Math.sign(imagined.world.get(Touches).count);
    return -imagined.view().pegs.filter(({ isLit }) => !isLit).length;
  }

  function bestAim() {
    const step = isDodge ? STEP.dodge : STEP.usual;
    const [now, shift] = [game.savePoint(), chance() * step];
    const aims = Array.from({ length: (WIDEST * 2) / step }, (_, index) => index * step + shift - WIDEST);
    const worths = aims.map((degrees) => worthOf(degrees, now));
    // It knows that its hand slips, and so rates an aim by its neighbours too.
    const rated = aims.map((aim) => {
      const weights = aims.map((other) => Math.exp(-(((other - aim) / ERROR) ** 2) / 2));
      return sum(weights.map((weight, at) => weight * worths[at])) / sum(weights) + chance() / 1e6;
    });
    return aims[rated.indexOf(Math.max(...rated))];
  }

  // Where nothing may be hit, the board never changes.
  const gap = isDodge ? bestAim() : null;
  while (!game.isOver()) {
    game.advance(THINKING_MS * (1 + chance()));
    game.shoot(towards((gap ?? bestAim()) + normal() * ERROR));
    do game.advance(100);
    while (!game.isOver() && !game.view().canShoot);
  }
  const replay = game.replay();
  for (const each of [game, imagined]) each.dispose();
  return replay;
}
