import { Pieces, Queue, Well } from '../components/resources';
import { failureOf } from '../engine/failure';
import { describeAllowed, refusal } from '../engine/params';
import type { Random } from '../engine/random';
import { coreResource, defineDerived } from '../engine/resource';
import type { World } from '../engine/world';
import { RANDOMIZER_PARAM, RANDOMIZERS } from '../pieces/catalogue';
import { piecesIn } from '../pieces/piece-table';
import type { Randomizer } from '../pieces/randomizer';

/** Each randomizer's state, by its name. */
const RandomizerStates = coreResource<Partial<Record<string, object>>>('RandomizerStates', {}, { perPlayer: true });

/** Those of the game's scripts. Another game's may have the same names. */
export const OwnRandomizers = defineDerived('OwnRandomizers', () => new Map<string, Randomizer>());

/** How many letters of the queue make a piece. It is more than one only in a well that has colours. */
export const lettersPerPiece = (world: World): number => world.get(Pieces).nameLength;

/** The coming pieces that the player may see. */
export function previewsOf(world: World): string[] {
  const { pieces, previews } = world.get(Queue);
  return piecesIn(world.get(Pieces), pieces.slice(0, previews * lettersPerPiece(world)));
}

/** Has a randomizer add to the queue until that holds at least so many pieces. */
export function fillQueue(world: World, count: number, randomizerName: string, random: Random): void {
  const [queue, states, { pieces, colors = '' }] = [world.get(Queue), world.get(RandomizerStates), world.get(Well)];
  const { nameLength, colorsPerPiece } = world.get(Pieces);
  const inColors = (letter: string): string =>
    (letter + Array.from({ length: colorsPerPiece }, () => colors[random(colors.length)]).join('')).slice(-nameLength);

  const randomizer = world.get(OwnRandomizers).get(randomizerName) ?? RANDOMIZERS.get(randomizerName);
  if (!randomizer) throw refusal('randomizer', describeAllowed({ ...RANDOMIZER_PARAM, default: '' }), randomizerName);
  if (!Object.hasOwn(states, randomizerName)) states[randomizerName] = structuredClone(randomizer.state);

  try {
    while (queue.pieces.length < count * nameLength) {
      const drawn = randomizer.draw({ pieces, random, state: states[randomizerName] ?? {} });
      if (typeof drawn !== 'string' || drawn === '' || Array.from(drawn).some((letter) => !pieces.includes(letter)))
        throw refusal('what it draws', `a string of one or more of the letters ${pieces}`, drawn);
      queue.pieces += colors ? Array.from(drawn, inColors).join('') : drawn;
    }
  } catch (cause) {
    throw failureOf(randomizer, cause, 'randomizer');
  }
}
