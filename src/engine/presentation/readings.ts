import { failureOf } from '../failure';
import { refusal } from '../params';
import { stateOf, type TunedSystem } from '../turn';
import type { World } from '../world';
import type { StatContext, StatDeclaration, StatReading } from './stats';
import { compute, type ViewContext } from './view-context';

/** Asks something of a system's declarations. If that fails, the error names the system. */
export function askSystem<T>(world: World, { system, params }: TunedSystem, ask: (context: ViewContext) => T): T {
  try {
    return ask({ params: params, state: stateOf(world, system) });
  } catch (cause) {
    throw failureOf(system, cause);
  }
}

/** The stats of a game's systems, in the order of its list. */
export function readStats(
  { world, systems }: { readonly world: World; readonly systems: readonly TunedSystem[] },
  isWanted: (stat: StatDeclaration, name: string) => boolean = () => true,
  best?: StatContext['best'],
): StatReading[] {
  return systems.flatMap((tuned) =>
    Object.entries(tuned.system.stats).flatMap(([name, stat]) =>
      isWanted(stat, name)
        ? askSystem(world, tuned, (own) => read(tuned.system.name, name, stat, world, { ...own, best }))
        : [],
    ),
  );
}

function read(system: string, name: string, stat: StatDeclaration, ...args: [World, StatContext]): StatReading[] {
  const value = stat.value(...args);
  if (value === null) return [];
  if (typeof value !== 'string' && !Number.isFinite(value) && !('en' in Object(value)))
    throw refusal(`the value of its stat ${name}`, 'a number, text or null', value);
  const [label, max] = [compute(stat.label, ...args), compute(stat.max, ...args)];
  const [status, remark] = [stat.status?.(...args), stat.remark?.(...args)];
  return [{ ...stat, system, name, label, value, max, status, remark, order: stat.order ?? 0 }];
}
