import { defineRandomizer } from '../randomizer';

export default defineRandomizer({
  name: 'uniform',
  description: 'Every piece is as likely as any other, whatever came before.',
  draw: ({ pieces, random }) => pieces[random(pieces.length)],
});
