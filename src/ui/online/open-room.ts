import { NEW_ROOM } from '../../formats/online/room-messages';
import { sharedRulesetData, type RulesetFile } from '../../formats/ruleset/ruleset-file';
import { TUNED_PREFIX } from '../../rulesets/mode-prefixes';
import { chosenMatchRuleset } from '../match/play-match';
import { savedRulesets, shippedInMenu } from '../stores/rulesets';
import { settings } from '../stores/saves';
import { goToRoom, sendToRoom } from './room-session';

/** Gives the room the rules that are chosen for the next match. A ruleset goes whole, and one that is `given` in their place. */
export function sendRules(given?: RulesetFile): void {
  const [{ wins, attackTable, targeting }, { name }] = [settings.peek().match, chosenMatchRuleset().mode];
  const ruleset =
    given ?? [...shippedInMenu(), ...savedRulesets.peek()].find((file) => TUNED_PREFIX + file.name === name);
  sendToRoom({ type: 'rules', mode: ruleset ? sharedRulesetData(ruleset) : name, attackTable, targeting, wins });
}

/** A new room begins with those rules. */
export async function openRoomOf(room: string, ruleset?: RulesetFile): Promise<void> {
  if ((await goToRoom(room)) && room === NEW_ROOM) sendRules(ruleset);
}
