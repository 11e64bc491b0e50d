import tuned from './weights.json';

/** What each feature of a stack or a move is worth. docs/versus.md says what they mean. */
export type Weights = Readonly<typeof tuned.building>;

/** `building` makes attack, and `digging` gets down. `npm run tune` writes both. */
export type Styles = Readonly<Record<'building' | 'digging', Weights>>;

export const TUNED: Styles = tuned;
