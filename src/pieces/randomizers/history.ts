import { defineRandomizer } from '../randomizer';

const ROLLS = 4;

export default defineRandomizer({
  name: 'history',
  description: 'Rolls up to four times for a piece that is not among the last four. No S, Z or O comes first.',
  state: { history: 'ZZZZ', hasBegun: false },
  draw({ pieces, random, state }) {
    const choices = (!state.hasBegun && pieces.replace(/[SZO]/g, '')) || pieces;
    let piece = choices[random(choices.length)];
    for (let roll = 1; roll < ROLLS && state.history.includes(piece); roll++) piece = choices[random(choices.length)];
    state.history = state.history.slice(1) + piece;
    state.hasBegun = true;
    return piece;
  },
});
