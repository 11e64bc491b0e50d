/** Given the piece set's letters, returns the next one or more pieces. */
type Randomizer = (pieces: string, random: (count: number) => number) => string;

export const RANDOMIZERS = {
  /** Every piece is as likely as any other, whatever came before. */
  uniform: (pieces, random) => pieces[random(pieces.length)],

  /** One of each piece, shuffled. */
  bag(pieces, random) {
    const bag = Array.from(pieces);
    let dealt = '';
    while (bag.length > 0) dealt += bag.splice(random(bag.length), 1)[0];
    return dealt;
  },
} satisfies Record<string, Randomizer>;
