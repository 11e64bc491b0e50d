import type { Handling } from '../../components/handling';
import type { MatchTerms } from '../../formats/online/match-log';
import { refuse } from '../../formats/online/refusals';
import type { LobbyView, PageMessage } from '../../formats/online/room-messages';
import { recordedSystems } from '../../formats/replay/replay';
import { checkRulesetFile } from '../../formats/ruleset/ruleset-file';
import { carriedBy } from '../../rulesets/resolved-ruleset';
import { findMode, usualMatchMode } from '../../runtime/blocks/options';
import { modeOf } from '../../runtime/lists/ruleset-mode';
import { rulesFromMenu, withResign } from '../../runtime/match/match-ruleset';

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

export function rulesOf({ mode: given = usualMatchMode().name, wins, ...wanted }: RulesChoice): RoomRules {
  try {
    const mode = typeof given === 'string' ? findMode(given) : modeOf(checkRulesetFile(given));
    const { rules, chosen } = rulesFromMenu(mode, wanted);
    const [{ name, description, handling }, played] = [mode, withResign(rules)];
    const shared = { mode: name, wins, ...carriedBy(played) };
    return {
      given,
      isBuiltIn: !mode.edition,
      handling,
      terms: {
        ...shared,
        well: played.well,
        systems: recordedSystems(played.systems),
        matchSystems: recordedSystems(played.match),
      },
      view: { ...shared, description, ...chosen },
    };
  } catch (error) {
    throw refuse('badRules', (error as Error).message);
  }
}
