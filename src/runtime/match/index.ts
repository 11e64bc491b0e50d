// The public interface of `cellfall/versus`. What is exported here is a promise for good.

export { attackOf } from './match-ruleset';
export { createMatch, type Match, type MatchOptions } from './create-match';
export { playMatchReplay } from './play-match';
export type { MatchReplay } from '../../formats/replay/match-replay';
export { Attack, AttackMade, AttackSent, Incoming } from '../../components/versus';

export { reviewReplay, type Review } from '../review/review';
