import type { TunedSystem } from '../../../engine/slot';
import type { System } from '../../../engine/system';
import type { Clock } from '../../../engine/world';

interface Cost {
  readonly system: System;
  runs: number;
  totalMs: number;
}

/** Times a list of systems. The browser's clock is far coarser than one run, but over thousands its steps average out. */
export class Stopwatch {
  /** The list to run in place of the one that was given. */
  readonly systems: readonly TunedSystem[];
  private readonly costs: Cost[] = [];
  private readonly clock: Clock;
  private readonly fromMs: number;

  constructor(systems: readonly TunedSystem[], clock: Clock, now = (): number => performance.now()) {
    this.clock = clock;
    this.fromMs = clock.timeMs;
    this.systems = systems.map(({ system, ...rest }) => {
      const cost = { system, runs: 0, totalMs: 0 };
      this.costs.push(cost);
      const run: System['run'] = (world, context) => {
        const startMs = now();
        system.run(world, context);
        cost.totalMs += now() - startMs;
        cost.runs++;
      };
      return { system: { ...system, run, timing: system.timing && { ...system.timing, run: run as never } }, ...rest };
    });
  }

  /** Each system's average a tick, or a frame. The ticks that skip it count too, so that all can be compared. */
  micros(): Map<string, number> {
    const micros = new Map<string, number>();
    for (const { system, runs, totalMs } of this.costs) {
      const times = system.phase === 'tick' ? this.clock.timeMs - this.fromMs : runs;
      if (times > 0) micros.set(system.name, (totalMs * 1000) / times);
    }
    return micros;
  }
}
