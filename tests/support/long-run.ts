/** `npm run soak` sets this. Tests that `npm test` can only afford in part then run whole. */
export const IS_LONG = process.env.SOAK === 'long';
