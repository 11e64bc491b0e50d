import { DrawList } from '../components/draw-list';
import { ToppedOut } from '../components/events';
import { Piece } from '../components/piece';
import type { System } from '../engine/system';

/** Something that a list will do which its author may not expect. `thing` is an event, a component or a resource. */
export type OrderWarning =
  | { readonly kind: 'missing'; readonly system: string; readonly thing: string }
  | { readonly kind: 'early'; readonly system: string; readonly thing: string; readonly source: string }
  | { readonly kind: 'no-pieces' | 'no-picture' | 'no-keys' | 'no-end'; readonly system?: undefined };

const has = (list: readonly { name: string }[], { name }: { name: string }): boolean =>
  list.some((item) => item.name === name);

export const supplies = ({ emits, provides }: System, name: string): boolean => has([...emits, ...provides], { name });

const wants = ({ reads, needs }: System): string[] => [...reads, ...needs].map(({ name }) => name);

/** What some system lacks, or gets too late, in a list of either game. */
export function findGaps(systems: readonly System[]): OrderWarning[] {
  // Whatever their place in the list, tick systems run before frame systems.
  const inOrder = systems.toSorted((a, b) => Number(a.phase === 'frame') - Number(b.phase === 'frame'));
  return inOrder.flatMap((system, index) =>
    wants(system).flatMap((thing): OrderWarning[] => {
      const sources = inOrder.filter((other) => supplies(other, thing));
      const late = sources.find((source) => inOrder.indexOf(source) > index);
      if (sources.length === 0) return [{ kind: 'missing', system: system.name, thing }];
      return late ? [{ kind: 'early', system: system.name, thing, source: late.name }] : [];
    }),
  );
}

/** Worked out from what the systems declare, and nothing else. */
export function orderWarningsOf(systems: readonly System[]): OrderWarning[] {
  const warnings = findGaps(systems);
  const isSupplied = ({ name }: { name: string }): boolean => systems.some((system) => supplies(system, name));
  if (!isSupplied(Piece)) warnings.push({ kind: 'no-pieces' });
  if (!isSupplied(DrawList)) warnings.push({ kind: 'no-picture' });
  if (!systems.some(({ actions }) => actions.includes('left'))) warnings.push({ kind: 'no-keys' });
  if (isSupplied(ToppedOut) && !systems.some(({ reads }) => has(reads, ToppedOut))) warnings.push({ kind: 'no-end' });
  return warnings;
}

/** Where in a list a new system will warning least: straight after all that it depends on, or else late. */
export function naturalPlace(systems: readonly System[], added: System): number {
  const replaced = systems.findIndex(({ name }) => name === added.standsInFor);
  if (replaced >= 0) return replaced + 1;
  if (added.phase === 'frame') return systems.length;
  const after = systems.findLastIndex(
    (other) =>
      wants(added).some((thing) => supplies(other, thing)) || (added.actions.length > 0 && other.actions.length > 0),
  );
  if (after >= 0) return after + 1;
  const firstDependant = systems.findIndex((other) => wants(other).some((thing) => supplies(added, thing)));
  // Before the last tick system, which is what ends a game.
  return firstDependant >= 0
    ? firstDependant
    : Math.max(
        systems.findLastIndex(({ phase }) => phase === 'tick'),
        0,
      );
}
