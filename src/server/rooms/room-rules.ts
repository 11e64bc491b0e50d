import type { Handling } from '../../components/handling';
import type { MatchTerms } from '../../formats/online/match-log';
import { refuse } from '../../formats/online/refusals';
import type { LobbyView, PageMessage } from '../../formats/online/room-messages';
import { recordedSystems } from '../../formats/replay/replay';
import { checkRulesetFile } from '../../formats/ruleset/ruleset-file';
import { carriedBy } from '../../rulesets/resolved-ruleset';
import { findMode, usualMatchMode } from '../../runtime/blocks/options';
import { modeOf } from '../../runtime/lists/ruleset-mode';
import { rulesetWithTable, withResign } from '../../runtime/match/match-ruleset';

export type RulesChoice = Omit<Extract<PageMessage, { type: 'rules' }>, 'type'>;

/** What a room plays, as plain data. */
export interface RoomRules {
  /** The mode as it was chosen, which a later host may lack. */
  readonly given: RulesChoice['mode'];
  readonly isBuiltIn: boolean;
  readonly handling?: Partial<Handling>;
  readonly terms: Omit<MatchTerms, 'id' | 'players'>;
  readonly view: LobbyView['rules'];
}

export function rulesOf({ mode: given = usualMatchMode().name, attackTable, wins }: RulesChoice): RoomRules {
  try {
    const mode = typeof given === 'string' ? findMode(given) : modeOf(checkRulesetFile(given));
    const { rules, hasOwnTable } = rulesetWithTable(mode, attackTable);
    const [{ name, description, handling }, played] = [mode, withResign(rules)];
    const shared = { mode: name, wins, ...carriedBy(played) };
    return {
      given,
      isBuiltIn: !mode.edition,
      handling,
      terms: { ...shared, well: played.well, systems: recordedSystems(played.systems) },
      view: { ...shared, description, attackTable: hasOwnTable ? null : attackTable },
    };
  } catch (error) {
    throw refuse('badRules', (error as Error).message);
  }
}
