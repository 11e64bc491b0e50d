import fc from 'fast-check';
import { isWhole } from '../../src/engine/params';
import { ROTATIONS } from '../../src/pieces/catalogue';
import { SHIPPED_SYSTEMS } from './shipped';

const ALL = SHIPPED_SYSTEMS;
const ENDS_AT_ONCE = ['target-goal', 'time-limit', 'game-over'];

function valuesOf(param) {
  if (param.choices) return fc.constantFrom(...param.choices);
  if (param.isBoard) return fc.constantFrom(param.default, '', 'TTT./.T..');
  if (param.min === undefined) return fc.boolean();
  const { min, max } = param;
  return fc.oneof(
    fc.constantFrom(param.default, param.default, min),
    isWhole(param) ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true }),
  );
}

export const anyList = fc.oneof(
  fc.shuffledSubarray(ALL),
  // A short list seldom has all that a game needs to get anywhere, so half are nearly whole.
  fc.shuffledSubarray(
    ALL.filter(({ name }) => !ENDS_AT_ONCE.includes(name)),
    { minLength: ALL.length - 6 },
  ),
);

export const anyGame = anyList.chain((systems) =>
  fc.record({
    seed: fc.nat(),
    mode: fc.constant({ name: 'random', systems }),
    rules: fc.record({
      width: fc.constantFrom(5, 5, 10, 20, 40),
      players: fc.constantFrom(1, 1, 1, 2, 4),
      height: fc.integer({ min: 8, max: 30 }),
      pieces: fc.constantFrom('tetrominoes', 'pentominoes', 'IO', 'small'),
      rotation: fc.constantFrom(...ROTATIONS.names),
      ...Object.fromEntries(
        systems.flatMap(({ name, params }) =>
          Object.entries(params).map(([key, param]) => [`${name}.${key}`, valuesOf(param)]),
        ),
      ),
    }),
  }),
);
