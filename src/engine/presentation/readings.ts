import { failureOf } from '../failure';
import { refusal } from '../params';
import { stateOf, type TunedSystem } from '../slot';
import type { World } from '../world';
import type { Series, StatContext, StatDeclaration, StatReading } from './stats';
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
  told?: Pick<StatContext, 'best' | 'player'>,
): StatReading[] {
  return systems.flatMap((tuned) =>
    Object.entries(tuned.system.stats).flatMap(([name, stat]) =>
      isWanted(stat, name)
        ? askSystem(world, tuned, (own) => read(tuned.system.name, name, stat, world, { ...own, ...told }))
        : [],
    ),
  );
}

/** A number with a name, and how it went through the game. */
export interface Figure extends Pick<StatReading, 'name' | 'label' | 'format' | 'decimals' | 'shownIn'> {
  readonly value: number;
  readonly points: Series;
}

/** The stats that give a series, in the order of the list. */
export function readFigures({ world, systems }: Parameters<typeof readStats>[0]): Figure[] {
  return systems.flatMap((tuned) =>
    readStats({ world, systems: [tuned] }, ({ series }) => series !== undefined).map(
      ({ name, label, value, format, decimals, shownIn, series }) =>
        askSystem(world, tuned, (context) => {
          const points: unknown = series?.(world, context);
          if (typeof value !== 'number') throw refusal(`the value of its stat ${name}`, 'a number or null', value);
          if (!isSeries(points)) throw refusal(`the series of its stat ${name}`, 'a list of [timeMs, value]', points);
          return { name, label, value, format, decimals, shownIn, points };
        }),
    ),
  );
}

const isSeries = (points: unknown): points is Series =>
  Array.isArray(points) &&
  points.every((point) => Array.isArray(point) && point.length === 2 && point.every(Number.isFinite) && point[0] >= 0);

function read(system: string, name: string, stat: StatDeclaration, ...args: [World, StatContext]): StatReading[] {
  const value = stat.value(...args);
  if (value === null) return [];
  if (typeof value !== 'string' && !Number.isFinite(value) && !('en' in Object(value)))
    throw refusal(`the value of its stat ${name}`, 'a number, text or null', value);
  const [label, max] = [compute(stat.label, ...args), compute(stat.max, ...args)];
  const [status, remark] = [stat.status?.(...args), stat.remark?.(...args)];
  return [{ ...stat, system, name, label, value, max, status, remark, order: stat.order ?? 0 }];
}
