import type { GameEvent } from '../../src/engine/event';
import { loadPhysics } from '../../src/physics/rapier';
import { createLivePegGame } from '../../src/runtime/pegs/peg-game';
import { pegLevelOf } from '../../src/runtime/pegs/peg-levels';
import { entriesOf } from '../../src/runtime/pegs/peg-systems';

await loadPhysics();

export const peg = (x: number, y: number, kind = 'blue', radius = 0.25) => ({ kind, x, y, radius });
export const block = (x: number, y: number, width: number, angle = 0, height = 0.2) => ({
  kind: 'block',
  x,
  y,
  width,
  height,
  angle,
});

/** In a corner that no test shoots at, so that the level is not won by the way. */
export const SPARE = peg(0.2, 13.6, 'blue', 0.12);
export const DOWN = { x: 0, y: -1 };

/** A level whose systems have some parameters set, or with `null` are off. The bucket is off unless it is named. */
export function pegLevel(fields, tuning = {}) {
  const changes = { bucket: null, ...tuning };
  const level = pegLevelOf(fields);
  const systems = entriesOf(level).map(({ name }) => ({
    name,
    params: changes[name] ?? {},
    off: changes[name] === null,
  }));
  return { ...level, systems };
}

export function startPegs(fields, tuning = {}, seed = 1) {
  const game = createLivePegGame(pegLevel(fields, tuning), seed);
  const events: (GameEvent & { timeMs: number })[] = [];
  game.listen((event) => events.push({ ...event, timeMs: game.world.clock.timeMs }));
  const sent = (name: string) =>
    events.filter((event) => event.name === name).map(({ data, timeMs }) => ({ ...data, timeMs }));

  /** Runs until that event comes again, and fails if it does not. */
  function until(name: string) {
    const before = sent(name).length;
    for (let ms = 0; sent(name).length === before; ms++) {
      if (ms > 40_000 || game.isOver()) throw new Error(`No ${name} came.`);
      game.advance(1);
    }
    return sent(name)[before];
  }
  return { ...game, sent, until };
}
