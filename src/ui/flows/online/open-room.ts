import { NEW_ROOM } from '../../../formats/online/room-messages';
import { rulesetData } from '../../../formats/ruleset-file';
import { TUNED_PREFIX } from '../../../rulesets/mode-prefixes';
import { savedRulesets, shippedInMenu } from '../../stores/rulesets';
import { settings } from '../../stores/saves';
import { chosenMatchRules } from '../match/play-match';
import { route, show } from '../route';
import { enterRoom, sendToRoom, setReady } from './room-session';

/** Gives the room the rules that are chosen for the next match. A ruleset goes whole. */
export function sendRules(): void {
  const [{ wins, attackTable }, { name }] = [settings.peek().match, chosenMatchRules().mode];
  const ruleset = [...shippedInMenu(), ...savedRulesets.peek()].find((file) => TUNED_PREFIX + file.name === name);
  sendToRoom({ type: 'rules', mode: ruleset ? rulesetData(ruleset) : name, attackTable, wins });
}

/** Goes to a new room, to a quick match, or to the room of a code. */
export async function goToRoom(room: string): Promise<void> {
  const from = route.peek();
  const { lobby } = await enterRoom(room);
  if (!lobby || route.peek() !== from) return;
  show({ path: `/room/${lobby.code}` });
  if (room === NEW_ROOM) sendRules();
  if (lobby.isQuick) setReady(true);
}
