/** White noise from −1 to 1. The same seed gives the same samples, so a render can be measured. */
export function noise(length: number, seed = 1): Float32Array<ArrayBuffer> {
  let state = seed;
  return new Float32Array(length).map(() => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0) / 2 ** 31);
}
