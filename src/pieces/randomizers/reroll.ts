import { defineRandomizer } from '../randomizer';

/** The seven in the order of the NES's die, with the numbers that it adds to a second roll. */
const OFFSETS = new Map(Object.entries({ T: 2, J: 7, Z: 8, O: 10, S: 11, L: 14, I: 18 }));

export default defineRandomizer({
  name: 'reroll',
  description: 'Rolls once more after a repeat.',
  state: { last: '' },
  draw({ pieces, random, state }) {
    const faces = [...new Set([...OFFSETS.keys(), ...Array.from(pieces)])].filter((letter) => pieces.includes(letter));
    // The die has one face too many, which also calls for a second roll.
    const roll = (): number => random(faces.length + 1);
    const first = faces.at(roll());
    const isKept = first !== undefined && first !== state.last;
    return (state.last = isKept ? first : faces[(roll() + (OFFSETS.get(state.last) ?? 0)) % faces.length]);
  },
});
