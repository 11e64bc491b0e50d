import { defineRandomizer } from '../randomizer';

export default defineRandomizer({
  name: 'bag',
  description: 'One of each piece, shuffled.',
  draw({ pieces, random }) {
    const bag = Array.from(pieces);
    let dealt = '';
    while (bag.length > 0) dealt += bag.splice(random(bag.length), 1)[0];
    return dealt;
  },
});
