// The public interface of `cellfall/solver`. What is exported here is a promise for good.

export { expandPattern, perfectClearRate, type RateOptions } from './solve';
