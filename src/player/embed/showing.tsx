// What `mount` can show: a game of either kind, or a match.
import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Level } from '../../formats/level/level-file';
import type { PegReplay } from '../../formats/replay/replay';
import type { ResolvedRuleset } from '../../rulesets/resolved-ruleset';
import { createBlockGame } from '../../runtime/blocks/block-game';
import { startOf, type GameOptions } from '../../runtime/blocks/create-game';
import { findMode } from '../../runtime/blocks/options';
import { modeOrRuleset } from '../../runtime/lists/ruleset-mode';
import {
  publicMatchOf,
  startOfMatch,
  type Match,
  type MatchOptions,
  type PlayerOptions,
} from '../../runtime/match/create-match';
import { LocalMatch, type MatchStart } from '../../runtime/match/match';
import type { PegGame } from '../../runtime/pegs/peg-game';
import type { Simulation } from '../../runtime/simulation';
import { createBlockDisplay } from '../block-display';
import type { GameDisplay } from '../game-display';
import { useHost } from '../host';
import type { HudProps } from '../hud/hud-props';
import { Controls } from '../input/controls';
import type { Appearance } from '../looks/appearance';
import { GameLoop } from '../loop/game-loop';
import { Boards } from '../match/boards';
import { Rounds, useAfterRound } from '../match/rounds';
import { Player } from '../player';

/** One game or match, until it is restarted. */
export interface Showing {
  /** A match has a new one for each round. */
  readonly loop: ReadonlySignal<GameLoop>;
  readonly match?: Match;
  /** A match's pause between two rounds. */
  readonly isHeld?: Signal<boolean>;
  /** Frees what it holds beside memory. */
  readonly dispose?: () => void;
  /** Whether it has ended for good, once its loop is over. */
  readonly isOver: () => boolean;
  readonly View: FunctionComponent<{ displays: readonly GameDisplay[]; restart: () => void }>;
}

/** All but `start` stays through a restart. */
export interface Subject {
  readonly rules: Pick<ResolvedRuleset, 'systems'>;
  readonly start: () => Showing;
  readonly createDisplays: (appearance: ReadonlySignal<Appearance>) => Promise<GameDisplay[]>;
}

export const MATCH_OPTIONS = ['players', 'wins', 'matchSystems'];

function showingOfGame(game: Simulation, shown: Pick<HudProps, 'rankedBy' | 'mainStat' | 'hint'>): Showing {
  const loop = new GameLoop(game);
  // By way of waiting, so that not even one tick is played.
  loop.waitForKey();
  const controls = new Controls(loop);
  return {
    loop: signal(loop),
    isOver: () => true,
    dispose: 'level' in game.replay() ? game.dispose : undefined,
    View: ({ displays: [display], restart }) => (
      <Player
        {...shown}
        {...{ display, controls }}
        view={loop}
        commands={{ restart }}
        attributes={{ inert: loop.phase.value === 'paused' }}
      />
    ),
  };
}

function showingOfMatch(start: MatchStart): Showing {
  const rounds = new Rounds(new LocalMatch(start));
  const [{ state }, match] = [
    rounds.match,
    Object.assign(publicMatchOf(rounds.match), { nextRound: () => rounds.next() }),
  ];
  const View: Showing['View'] = ({ displays, restart }) => {
    const { texts, devices } = useHost();
    const loop = rounds.loop.value;
    const phase = loop.phase.value;
    const played = useMemo(() => (start.seats[0].bot ? [] : [{ controls: new Controls(loop.boards[0]) }]), [loop]);
    useAfterRound(rounds, () => {
      if (state.isOver) return;
      rounds.next();
      if (devices.areBusy()) rounds.loop.peek().pause('away');
    });
    return (
      <Boards
        {...{ displays, restart }}
        boards={rounds.boards(texts, played)}
        needed={start.wins}
        seatViews={() => state.seatViews()}
        isDrawn={phase === 'over' && loop.winners.length === 0}
        isInert={phase === 'paused'}
      />
    );
  };
  return { loop: rounds.loop, isHeld: rounds.isHeld, match, isOver: () => state.isOver, View };
}

/** It throws for a bad option. */
export async function subjectOf(options: GameOptions & MatchOptions): Promise<Subject> {
  const blockDisplays =
    (count: number): Subject['createDisplays'] =>
    (appearance) =>
      Promise.all(Array.from({ length: count }, () => createBlockDisplay(appearance)));
  if (MATCH_OPTIONS.some((name) => name in options)) {
    const { handling, players = [{}, { bot: 1 }], ...rest } = options as typeof options & PlayerOptions;
    const withHandling = (): MatchOptions => ({
      ...rest,
      players:
        handling && Array.isArray(players)
          ? (players as PlayerOptions[]).map((player, seat) => (seat === 0 ? { handling, ...player } : player))
          : players,
    });
    return {
      rules: startOfMatch(withHandling()).rules,
      start: () => showingOfMatch(startOfMatch(withHandling())),
      createDisplays: blockDisplays(2),
    };
  }
  const { level } = options;
  const shown = level ? { rankedBy: 'time' as const, hint: level.hint } : findMode(modeOrRuleset(options.mode));
  const { rankedBy, mainStat, hint } = shown as Pick<HudProps, 'rankedBy' | 'mainStat' | 'hint'>;
  if ((Object(level) as Partial<Level>).game !== 'pegs') {
    const start = (): Showing => showingOfGame(createBlockGame(startOf(options)), { rankedBy, mainStat, hint });
    return { rules: startOf(options).rules, start, createDisplays: blockDisplays(1) };
  }
  // The physics is large, so only a page that asks for Pegs fetches it.
  const [{ createPegGame }, { createLivePegGame }, { createPegDisplay }] = await Promise.all([
    import('../../runtime/pegs/index'),
    import('../../runtime/pegs/peg-game'),
    import('../peg-display'),
  ]);
  const checked = (await createPegGame(options)) as PegGame & Simulation<PegReplay>;
  const [{ level: pegs, seed }, { systems }] = [checked.replay(), checked];
  checked.dispose();
  return {
    rules: { systems },
    start: () => showingOfGame(createLivePegGame(pegs, seed), { rankedBy, hint }),
    createDisplays: async (appearance) => [await createPegDisplay(appearance)],
  };
}
