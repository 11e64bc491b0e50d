import { Queue, Well } from '../components/resources';
import { failureOf } from '../engine/failure';
import { describeAllowed, refusal } from '../engine/params';
import type { Random } from '../engine/random';
import { coreResource, defineDerived } from '../engine/resource';
import type { World } from '../engine/world';
import { RANDOMIZER_PARAM, RANDOMIZERS } from '../pieces/catalogue';
import type { Randomizer } from '../pieces/randomizer';

/** Each randomizer's state, by its name. */
const RandomizerStates = coreResource<Partial<Record<string, object>>>('RandomizerStates', {});

/** Those of the game's scripts. Another game's may have the same names. */
export const OwnRandomizers = defineDerived('OwnRandomizers', () => new Map<string, Randomizer>());

/** Has a randomizer add to the queue until that holds at least so many pieces. */
export function fillQueue(world: World, count: number, randomizerName: string, random: Random): void {
  const [queue, states, { pieces }] = [world.get(Queue), world.get(RandomizerStates), world.get(Well)];

  const randomizer = world.get(OwnRandomizers).get(randomizerName) ?? RANDOMIZERS.get(randomizerName);
  if (!randomizer) throw refusal('randomizer', describeAllowed({ ...RANDOMIZER_PARAM, default: '' }), randomizerName);
  if (!Object.hasOwn(states, randomizerName)) states[randomizerName] = structuredClone(randomizer.state);

  try {
    while (queue.pieces.length < count) {
      const drawn = randomizer.draw({ pieces, random, state: states[randomizerName] ?? {} });
      if (typeof drawn !== 'string' || drawn === '' || Array.from(drawn).some((letter) => !pieces.includes(letter)))
        throw refusal('what it draws', `a string of one or more of the letters ${pieces}`, drawn);
      queue.pieces += drawn;
    }
  } catch (cause) {
    throw failureOf(randomizer, cause, 'randomizer');
  }
}
