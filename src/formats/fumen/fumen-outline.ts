const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const UNCHANGED = 8;

/**
 * Steps through a fumen's pages without decoding them, and returns each length at which the data is whole. The decoder
 * can't tell that: it takes any letters for more pages, and has no limit on their number.
 */
export function measureFumen(data: string, fieldRows: number): { ends: number[]; pages: number } {
  const squares = fieldRows * 10;
  const ends: number[] = [];
  let [at, pages, repeats] = [0, 0, 0];
  const take = (digits: number): number =>
    Array.from(data.slice(at, (at += digits))).reduceRight((value, digit) => value * 64 + DIGITS.indexOf(digit), 0);

  /** Runs of equal changes, which must cover the field. A field with no change says how often it repeats. */
  const takeField = (): boolean => {
    let covered = 0;
    while (covered < squares && at < data.length) {
      const run = take(2);
      if (Math.floor(run / squares) > 2 * UNCHANGED) return false;
      covered += (run % squares) + 1;
      // Some editors write the last run of empty squares a little too long, and the decoder takes that.
      if (Math.floor(run / squares) === UNCHANGED && covered < squares + 10) covered = Math.min(covered, squares);
      if (run === UNCHANGED * squares + squares - 1) repeats = take(1);
    }
    return covered === squares;
  };

  while (at < data.length) {
    if (repeats > 0) repeats--;
    else if (!takeField()) break;
    // From the lowest place up: piece (8), rotation (4), square, three flags, and whether a comment follows.
    const hasComment = Math.floor(take(3) / (8 * 4 * squares * 8)) % 2 === 1;
    const commentLength = hasComment ? take(2) : 0;
    at += 5 * Math.ceil(commentLength / 4);
    if (at > data.length) break;
    pages++;
    if (repeats === 0) ends.push(at);
  }
  return { ends, pages };
}
