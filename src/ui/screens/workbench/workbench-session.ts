import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { RuleFired } from '../../../components/events';
import { Overrides } from '../../../engine/overrides';
import type { ParamValue } from '../../../engine/params';
import { stateOf } from '../../../engine/slot';
import { Controls } from '../../../player/input/controls';
import { Coach } from '../../../player/loop/coach';
import { GameLoop } from '../../../player/loop/game-loop';
import type { TimedEvent } from '../../../player/loop/loop-view';
import { sourceOfRound } from '../../../player/match/rounds';
import type { ResolvedRuleset } from '../../../rulesets/resolved-ruleset';
import type { RuleState } from '../../../rulesets/rule/define-rule';
import { LocalMatch } from '../../../runtime/match/match';
import type { Simulation } from '../../../runtime/simulation';
import { putInPlay, type GameAdapter } from '../../play/game-adapter';
import { codeEdition } from '../../stores/code-edition';
import { tabSignal } from '../../stores/tab-storage';
import { Stopwatch } from './stopwatch';
import { referee } from '../../../runtime/referee';

const EVENTS_KEPT = 12;
const REFRESH_MS = 250;
/** A rule that fires is shown sooner. */
const FLASH_GAP_MS = 50;

type Lists = Pick<ResolvedRuleset, 'systems' | 'match'>;

interface Instruments {
  /** Newest first. */
  readonly events: readonly TimedEvent[];
  /** Each system's average time since the last edit. */
  readonly micros: ReadonlyMap<string, number>;
  /** By name, how each rule that runs has fared, and each system that a rule has switched. */
  readonly rules: ReadonlyMap<string, RuleState>;
  readonly switched: Readonly<Record<string, ParamValue>>;
}

/** Whether the systems are timed, which slows them a little. */
export const showsTimings = tabSignal('timings', false);

/** A game that follows a list of systems as it is edited, and is watched while it runs. It is never ranked. */
export class WorkbenchSession {
  readonly adapter: GameAdapter;
  readonly loop: GameLoop;
  readonly controls: Controls;
  readonly coach: Coach | null;
  /** If the game is the first board of one. */
  readonly match: LocalMatch | null;
  /** Read a few times a second. */
  readonly instruments = signal<Instruments>({ events: [], micros: new Map(), rules: new Map(), switched: {} });

  private events: TimedEvent[] = [];
  private stopwatch: Stopwatch | null = null;
  private refreshedAtMs = 0;

  constructor(adapter: GameAdapter, played: Simulation | LocalMatch) {
    this.adapter = adapter;
    this.match = 'games' in played ? played : null;
    this.loop = new GameLoop('games' in played ? sourceOfRound(played) : played);
    // On a slow device, fetching the editor or reading a script is one.
    this.loop.pausesOnStall = false;
    this.loop.game.beStrict(referee);
    this.controls = new Controls(this.loop);
    this.coach = adapter.hasCoach && !this.match ? new Coach(this.loop) : null;
  }

  retune({ systems, match }: Lists): void {
    const { game, nudges } = this.loop;
    this.stopwatch = showsTimings.peek() ? new Stopwatch(systems, game.world.clock) : null;
    game.retune(this.stopwatch?.systems ?? systems);
    for (const other of this.match?.games.slice(1) ?? []) other.retune(systems);
    if (match) this.match?.state.retune(match);
    nudges.value++;
  }

  note(events: readonly TimedEvent[]): void {
    this.coach?.note(events, false);
    for (const event of events) {
      // A run of one kind, such as the moves of a piece, would push out all the others.
      const last = this.events.at(0);
      const earlier = this.events.slice(last?.name === event.name && last.timeMs < event.timeMs ? 1 : 0);
      this.events = [event, ...earlier].slice(0, EVENTS_KEPT);
    }
    const waitMs = events.some(({ name }) => name === RuleFired.name) ? FLASH_GAP_MS : REFRESH_MS;
    if (this.loop.isRunning && performance.now() < this.refreshedAtMs + waitMs) return;
    this.refreshedAtMs = performance.now();
    const { world, systems } = this.loop.game;
    const rules = systems.flatMap(({ system }) =>
      system.rule ? [[system.name, { ...(stateOf(world, system) as RuleState) }] as const] : [],
    );
    this.instruments.value = {
      events: this.events,
      micros: this.stopwatch?.micros() ?? new Map(),
      rules: new Map(rules),
      switched: world.get(Overrides).values,
    };
  }
}

interface SessionSource {
  readonly createGame: () => Simulation | LocalMatch;
  /** A change in any of these calls for a new game. */
  readonly gameKeys: readonly unknown[];
  readonly listsOf: () => Lists;
  /** A change in this calls for new systems. */
  readonly listKey: unknown;
}

/** The session, and the function that restarts it. */
export function useWorkbenchSession(
  adapter: GameAdapter,
  { createGame, gameKeys, listsOf, listKey }: SessionSource,
): [WorkbenchSession, () => void] {
  const [restarts, setRestarts] = useState(0);
  const session = useMemo(() => new WorkbenchSession(adapter, createGame()), [restarts, ...gameKeys]);
  useLayoutEffect(() => putInPlay(adapter, session.loop.game), [session]);
  useLayoutEffect(() => session.retune(listsOf()), [session, listKey, codeEdition.value, showsTimings.value]);
  return [session, () => setRestarts((count) => count + 1)];
}
