import { signal } from '@preact/signals';
import type { TunedSystem } from '../../../engine/schedule';
import type { RulesetFile } from '../../../formats/ruleset-file';
import { handlingOf } from '../../../formats/settings';
import { createLiveGame, type LiveGame } from '../../../game/game';
import type { Run } from '../../../game/run';
import { modeOf } from '../../../game/tuning';

import { Coach } from '../../play/coach';
import { Controls } from '../../play/controls';
import { Session, type TimedEvent } from '../../play/session';
import { settings } from '../../state/saves';
import type { Table } from '../../state/table';

const EVENTS_KEPT = 12;
const REFRESH_MS = 250;

interface Instruments {
  /** Newest first. */
  readonly events: readonly TimedEvent[];
  /** Each system's average time a run, since the last edit. */
  readonly micros: ReadonlyMap<string, number>;
}

/** A game that follows a list of systems as it is edited, and is watched while it runs. It is never ranked. */
export class Bench {
  readonly session: Session;
  readonly controls: Controls;
  /** Only the falling-block game has hints. */
  readonly coach: Coach | null;
  /** Read a few times a second. */
  readonly instruments = signal<Instruments>({ events: [], micros: new Map() });
  private events: TimedEvent[] = [];
  private costs = new Map<string, { runs: number; totalMs: number }>();
  private refreshedAtMs = 0;

  constructor(game: Run, actions?: Table['actions']) {
    this.session = new Session(game);
    this.controls = new Controls(this.session, actions);
    this.coach = actions ? null : new Coach(this.session);
  }

  retune(systems: readonly TunedSystem[]): void {
    window.cellfall.game = this.session.game;
    this.costs = new Map();
    this.session.game.retune(systems.map((tuned) => this.timed(tuned)));
    this.session.nudges.value++;
  }

  note(events: readonly TimedEvent[]): void {
    this.coach?.note(events, false);
    for (const event of events) {
      // A run of one kind, such as the moves of a piece, would push out all the others.
      const earlier = this.events.slice(this.events.at(0)?.name === event.name ? 1 : 0);
      this.events = [event, ...earlier].slice(0, EVENTS_KEPT);
    }
    if (this.session.isRunning && performance.now() < this.refreshedAtMs + REFRESH_MS) return;
    this.refreshedAtMs = performance.now();
    const measured = [...this.costs].filter(([, { runs }]) => runs > 0);
    const micros = new Map(measured.map(([name, { runs, totalMs }]) => [name, (totalMs * 1000) / runs]));
    this.instruments.value = { events: this.events, micros };
  }

  /** The browser's clock is far coarser than one run, but over thousands of runs its steps average out. */
  private timed({ system, params }: TunedSystem): TunedSystem {
    const cost = { runs: 0, totalMs: 0 };
    this.costs.set(system.name, cost);
    const run: typeof system.run = (world, context) => {
      const startMs = performance.now();
      system.run(world, context);
      cost.totalMs += performance.now() - startMs;
      cost.runs++;
    };
    return { system: { ...system, run }, params };
  }
}

export function gameOfRuleset(file: RulesetFile): LiveGame {
  const options = { mode: modeOf(file), handling: handlingOf(settings.peek()) };
  try {
    return createLiveGame(options);
  } catch {
    // A system failed while setting up. Started bare and then retuned, it fails in a tick, where it is named.
    return createLiveGame({ ...options, systems: () => [] });
  }
}
