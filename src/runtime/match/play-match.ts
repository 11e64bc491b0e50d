import { Well } from '../../components/resources';
import { checkKeys, checkParam } from '../../engine/params';
import type { System } from '../../engine/system';
import { problem } from '../../formats/reading/problems';
import { checkMatchReplay, type MatchReplay } from '../../formats/replay/match-replay';
import type { Replay } from '../../formats/replay/replay';
import { MATCH_SYSTEMS } from '../../modes/match/match';
import { isNamedValue } from '../../pieces/catalogue';
import { SYSTEMS } from '../../rulesets/system-catalogue';
import type { BlockGame } from '../blocks/block-game';
import { playReplay, type ReplayOptions } from '../replay/play-replay';
import { gameAtStart, Playback, tune } from '../replay/playback';
import type { MatchState } from './create-match';
import type { MatchStart } from './match';
import { listenForAttacks, MatchWorld } from './match-world';

export interface MatchReplayOptions extends ReplayOptions {
  /** The round to stop in, from 0. The default is the last. */
  readonly round?: number;
}

/** Plays a match's replay, and returns how it stands then. It throws if a hash differs. */
export function playMatchReplay(replay: MatchReplay, options: MatchReplayOptions = {}): MatchState {
  checkKeys('playMatchReplay', options, ['round', 'untilMs', 'catalogue']);
  const checked = checkMatchReplay(replay);
  const { round = checked.rounds.length - 1, untilMs } = options;
  checkParam('round', { default: 0, min: 0, max: checked.rounds.length - 1 }, round);
  // It is gone through once for each board.
  const catalogue = options.catalogue && [...options.catalogue];
  const ownSystems = (catalogue ?? []).filter((item) => !isNamedValue(item)) as System[];
  const state = worldOfReplay(checked, ownSystems);
  for (const [index, boards] of checked.rounds.slice(0, round + 1).entries()) {
    const stopMs = index === round ? untilMs : undefined;
    // The usual list goes only by how the boards end. Any other may look at every tick.
    state.beginRound(
      boards.map((board) => playReplay(board, { catalogue, untilMs: checked.systems ? 0 : stopMs }) as BlockGame),
    );
    if (checked.systems) playInStep(state, boards, stopMs ?? Infinity, ownSystems);
    else state.tick();
  }
  if (round === checked.rounds.length - 1) addForfeits(state, checked);
  return { games: state.games, world: state.world, view: () => state.view(), score: () => state.score() };
}

const byName = (systems: readonly System[]): Map<string, System> =>
  new Map(systems.map((system) => [system.name, system]));

/** The world that a recorded match begins with. */
export function worldOfReplay(
  { players, wins, systems, rounds }: MatchReplay,
  catalogue: readonly System[] = [],
): MatchWorld {
  return new MatchWorld(
    players.length,
    wins,
    systems && tune(systems, byName([...MATCH_SYSTEMS, ...catalogue]), 'match'),
    rounds[0][0].seed,
  );
}

/** A replay does not say when its players left, only that they had by its end. */
export function addForfeits(state: MatchWorld, { players }: MatchReplay): void {
  const gone = [...players.keys()].filter((seat) => players[seat].forfeited);
  for (const seat of gone) state.forfeit(seat);
  if (gone.length > 0) state.tick();
}

/** What the list delivers is in the boards' inputs already. */
function playInStep(
  state: MatchWorld,
  boards: readonly Replay[],
  untilMs: number,
  catalogue: readonly System[] = [],
): void {
  const known = byName([...SYSTEMS.values(), ...catalogue]);
  const playbacks = boards.map((board, seat) => new Playback(board, state.games[seat], known));
  state.games.forEach((game, from) => listenForAttacks(game, (lines) => state.attack(from, lines)));
  const endMs = Math.min(untilMs, Math.max(...boards.map(({ result }) => result.timeMs)));
  for (let timeMs = 1; timeMs <= endMs; timeMs++) {
    for (const playback of playbacks) playback.playTo(timeMs);
    state.tick();
  }
  for (const { mismatchAtMs } of playbacks) if (mismatchAtMs !== null) throw problem('mismatch', mismatchAtMs);
}

/** What a recorded match was played under, for playing it on or again. */
export function termsOfReplay({ wins, rounds: [[first]] }: MatchReplay): Omit<MatchStart, 'seats'> {
  const { world, listed: systems, own } = gameAtStart(first);
  return { mode: first.mode, seed: first.seed, wins, rules: { well: world.get(Well), systems, own } };
}
