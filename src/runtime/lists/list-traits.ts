// What a list of systems means for those who show it. It is all worked out from their declarations.
import { Progress } from '../../components/progress';
import type { KeyDeclaration } from '../../engine/presentation/keys';
import { askSystem } from '../../engine/presentation/readings';
import type { Words } from '../../engine/presentation/words';
import { usedActions } from '../../engine/slot';
import { supplies, type System } from '../../engine/system';
import { commandOfAction, type GameKey } from '../../formats/settings/bindings';
import { ACTIONS, isAction, STANDARD_KEYS } from '../../geometry/tables/actions';
import type { ResolvedRuleset, Tuning } from '../../rulesets/resolved-ruleset';
import type { Simulation } from '../simulation';

type List = Pick<ResolvedRuleset, 'systems'>;

/** Whether some system sends an event, or provides a component or a resource. */
export const isSupplied = ({ systems }: List, { name }: { readonly name: string }): boolean =>
  systems.some(({ system }) => supplies(system, name));

export const isTimed = ({ systems }: List): boolean => systems.some(({ system }) => system.isTimed);

/** Whether some parameter is set by a thing that the player brings. */
export const takesPersonal = ({ systems }: List, name: string): boolean =>
  systems.some(({ system }) => Object.values(system.params).some(({ personal }) => personal === name));

/** The values of those parameters, as rules. */
export function personalTuning({ systems }: List, brought: Tuning): Tuning {
  const rules = systems.flatMap(({ system }) =>
    Object.entries(system.params).flatMap(([name, { personal }]) =>
      personal ? [[`${system.name}.${name}`, brought[personal]] as const] : [],
    ),
  );
  return Object.fromEntries(rules);
}

/** The actions that do something and have a key, the standard ones first. */
export function keysOf({ systems }: List): GameKey[] {
  const keys = systems.flatMap((tuned) => usedActions(tuned).flatMap((action) => gameKeyOf(tuned.system, action)));
  const placeOf = ({ action }: GameKey): number => (isAction(action) ? ACTIONS.indexOf(action) : ACTIONS.length);
  return keys
    .filter((key) => keys.find(({ action }) => action === key.action) === key)
    .sort((a, b) => placeOf(a) - placeOf(b));
}

function gameKeyOf({ keys }: System, action: string): GameKey[] {
  const declared = Object.hasOwn(keys, action) ? keys[action] : isAction(action) ? STANDARD_KEYS[action] : null;
  if (!declared) return [];
  const commands = (declared as KeyDeclaration).sameAs?.filter(isAction) ?? [commandOfAction(action)];
  return [{ ...declared, action, commands }];
}

export function tempoOfGame({ world, systems }: Simulation): number {
  const said = systems.flatMap(
    (tuned) => askSystem(world, tuned, (context) => tuned.system.tempo(world, context)) ?? [],
  );
  return said.findLast(Number.isFinite) ?? world.get(Progress).level;
}

/** What a system has to say of why the game ended. */
export function bannerOf({ world, systems }: Simulation): Words | null {
  return (
    systems.flatMap((tuned) => askSystem(world, tuned, (context) => tuned.system.banner(world, context)) ?? []).at(0) ??
    null
  );
}
