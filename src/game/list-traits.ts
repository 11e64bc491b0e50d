// What a list of systems means for those who show it.
import { ACTIONS, type Action } from '../rules/actions';
import { ruleOf, type ResolvedRules } from '../rulesets/resolved-rules';

type List = Pick<ResolvedRules, 'systems'>;

export const uses = ({ systems }: List, name: string): boolean => systems.some(({ system }) => system.name === name);

/** The actions that do something. */
export function actionsOf(list: List): Action[] {
  const drops = ruleOf(list, 'drops');
  const isOff: Partial<Record<Action, boolean>> = {
    'rotate-180': !ruleOf(list, 'halfTurns'),
    'soft-drop': drops === 'hard',
    'hard-drop': drops === 'soft',
    hold: !uses(list, 'hold'),
  };
  return ACTIONS.filter((action) => !isOff[action]);
}
