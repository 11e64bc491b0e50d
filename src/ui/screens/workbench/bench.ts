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
import { Stopwatch } from './stopwatch';

const EVENTS_KEPT = 12;
const REFRESH_MS = 250;

interface Instruments {
  /** Newest first. */
  readonly events: readonly TimedEvent[];
  /** Each system's average time since the last edit. */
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
  private stopwatch: Stopwatch | null = null;
  private refreshedAtMs = 0;

  constructor(game: Run, actions?: Table['actions']) {
    this.session = new Session(game);
    this.controls = new Controls(this.session, actions);
    this.coach = actions ? null : new Coach(this.session);
  }

  retune(systems: readonly TunedSystem[]): void {
    window.cellfall.game = this.session.game;
    this.stopwatch = new Stopwatch(systems, this.session.game.world.clock);
    this.session.game.retune(this.stopwatch.systems);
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
    this.instruments.value = { events: this.events, micros: this.stopwatch?.micros() ?? new Map() };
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
