/** `npm run soak` sets this. Tests that `npm test` can only afford in part then run whole. */
export const IS_LONG = process.env.SOAK === 'long';

/** How often to try a property that is slow to try. */
export const triesOf = (usual: number) => (IS_LONG ? usual * 10 : usual);
