// To read a ruleset is to run its scripts, which must not hold up the thread that relays.
import { loadSandbox } from '../../rulesets/scripts/fetch-sandbox';

await loadSandbox();

export { rulesOf as default } from './room-rules';
