import { DrawList } from '../components/draw-list';
import { ToppedOut } from '../components/events';
import { Piece } from '../components/piece';
import { systemsIn, takersOf, usedActions, type TunedSystem } from '../engine/slot';
import { supplies, type System } from '../engine/system';
import { KNOWN_SYSTEMS } from './known';
import type { LooseEnd } from './rule/vocabulary';

/** Something that a list will do which its author may not expect. `thing` is an event, a component or a resource. */
export type OrderWarning =
  | LooseEnd
  | { readonly kind: 'missing'; readonly system: string; readonly thing: string }
  | { readonly kind: 'early'; readonly system: string; readonly thing: string; readonly source: string }
  | { readonly kind: 'not-after'; readonly system: string; readonly other: string }
  | { readonly kind: 'shared-action'; readonly system: string; readonly action: string; readonly other: string }
  | { readonly kind: 'no-pieces' | 'no-picture' | 'no-keys' | 'no-end' | 'no-verdict'; readonly system?: undefined };

const wants = ({ reads, needs }: System): string[] => [...reads, ...needs].map(({ name }) => name);

const comesAfter = ({ after }: System, other: System): boolean =>
  after.includes(other.name) || after.includes(other.standsInFor);

/** Whether two systems do one job, in different ways. */
export const areRivals = (a: System, b: System): boolean =>
  a.name !== b.name && (a.standsInFor || a.name) === (b.standsInFor || b.name);

/** What is wrong between the systems of a list, in either game. */
export function warningsBetween(list: readonly TunedSystem[]): OrderWarning[] {
  const systems = systemsIn(list);
  const misplaced = systems.flatMap((system, index): OrderWarning[] => {
    const other = systems.slice(index + 1).findLast((later) => comesAfter(system, later));
    return other ? [{ kind: 'not-after', system: system.name, other: other.name }] : [];
  });
  return [...findGaps(systems), ...misplaced, ...sharedActions(list)];
}

/** Each action that a system takes although one before it does, and so gets the presses first. */
export function sharedActions(list: readonly TunedSystem[]): Extract<OrderWarning, { kind: 'shared-action' }>[] {
  return list.flatMap((tuned) =>
    usedActions(tuned).flatMap((action) => {
      const takers = takersOf(list, action);
      const [first] = takers;
      return takers.indexOf(tuned) <= 0
        ? []
        : { kind: 'shared-action', system: tuned.system.name, action, other: first.system.name };
    }),
  );
}

function standsInForSender({ standsInFor }: System, event: string): boolean {
  return KNOWN_SYSTEMS.get(standsInFor)?.emits.some(({ name }) => name === event) ?? false;
}

/** What some system lacks, or gets too late. */
function findGaps(systems: readonly System[]): OrderWarning[] {
  // Whatever their place in the list, tick systems run before frame systems.
  const inOrder = systems.toSorted((a, b) => Number(a.phase === 'frame') - Number(b.phase === 'frame'));
  return inOrder.flatMap((system, index) =>
    wants(system).flatMap((thing): OrderWarning[] => {
      const sources = inOrder.filter((other) => supplies(other, thing));
      // What a rule sends is a second thought, which may well wait a tick.
      const late = sources.find((source) => inOrder.indexOf(source) > index && !(source.rule && system.rule));
      // One that does another's job in another way need not send all that the other does.
      if (sources.length === 0 && inOrder.some((other) => standsInForSender(other, thing))) return [];
      if (sources.length === 0) return [{ kind: 'missing', system: system.name, thing }];
      return late ? [{ kind: 'early', system: system.name, thing, source: late.name }] : [];
    }),
  );
}

/** Worked out from what the systems declare, and nothing else. */
export function orderWarningsOf(list: readonly TunedSystem[]): OrderWarning[] {
  const systems = systemsIn(list);
  const warnings = warningsBetween(list);
  const isSupplied = ({ name }: { name: string }): boolean => systems.some((system) => supplies(system, name));
  const isTopOut = ({ name }: { name: string }): boolean => name === ToppedOut.name;
  if (!isSupplied(Piece)) warnings.push({ kind: 'no-pieces' });
  if (!isSupplied(DrawList)) warnings.push({ kind: 'no-picture' });
  if (!systems.some(({ actions }) => actions.includes('left'))) warnings.push({ kind: 'no-keys' });
  if (isSupplied(ToppedOut) && !systems.some(({ reads }) => reads.some(isTopOut))) warnings.push({ kind: 'no-end' });
  return warnings;
}

/** Where in a list a new system causes the fewest warnings: straight after all that it depends on, or else late. */
export function naturalPlace(systems: readonly System[], added: System): number {
  if (systems.some((other) => areRivals(added, other)))
    return systems.findLastIndex((other) => areRivals(added, other) || comesAfter(added, other)) + 1;
  // There it hears of everything on the same tick, and its verdict comes first.
  if (added.rule) return lastTickPlace(systems);
  if (added.phase === 'frame') return systems.length;
  const after = systems.findLastIndex(
    (other) =>
      comesAfter(added, other) ||
      wants(added).some((thing) => supplies(other, thing)) ||
      (added.actions.length > 0 && other.actions.length > 0),
  );
  if (after >= 0) return after + 1;
  // Before the first that passes anything on, since that takes away what the boards have sent.
  if (added.ofMatch)
    return Math.max(
      systems.findIndex(({ emits }) => emits.length > 0),
      0,
    );
  const firstDependant = systems.findIndex((other) => wants(other).some((thing) => supplies(added, thing)));
  return firstDependant >= 0 ? firstDependant : lastTickPlace(systems);
}

/** Before the last tick system, which is what ends a game. */
function lastTickPlace(systems: readonly System[]): number {
  const last = systems.findLastIndex(({ phase, rule }) => phase === 'tick' && !rule);
  return Math.max(last, 0);
}
