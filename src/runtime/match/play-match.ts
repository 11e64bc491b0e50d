import type { Report } from '../../formats/replay/match-reports';
import { Well } from '../../components/resources';
import { Board, Lost, Seat, Won } from '../../components/match';
import { checkKeys, checkParam } from '../../engine/params';
import type { TunedSystem } from '../../engine/slot';
import type { System } from '../../engine/system';
import { isSame } from '../../formats/reading/is-same';
import { problem } from '../../formats/reading/problems';
import { checkMatchReplay, type MatchReplay } from '../../formats/replay/match-replay';
import { Heard } from '../../formats/replay/match-reports';
import { isNamedValue } from '../../pieces/catalogue';
import { MATCH_CATALOGUE } from '../../rulesets/match-catalogue';
import { catalogueWith } from '../../rulesets/scripts/loaded';
import type { BlockGame } from '../blocks/block-game';
import { playReplay, type ReplayOptions } from '../replay/play-replay';
import { gameAtStart, tune } from '../replay/playback';
import type { MatchState } from './create-match';
import type { MatchStart } from './match';
import { usualMatchList } from './match-ruleset';
import { MatchWorld } from './match-world';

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
  const given = [...(options.catalogue ?? [])];
  const state = worldOfReplay(checked, given.filter((item) => !isNamedValue(item)) as System[]);
  // A match's system may have the name of one of a board's.
  const catalogue = given.filter((item) => !('ofMatch' in item && item.ofMatch));
  for (const [index, boards] of checked.rounds.slice(0, round + 1).entries()) {
    const stopMs = index === round ? untilMs : undefined;
    state.beginRound(boards.map((board) => playReplay(board, { catalogue, untilMs: stopMs }) as BlockGame));
    state.follow(heardIn(checked, index), stopMs && Math.floor(stopMs));
    if (stopMs === undefined) checkVerdict(state);
  }
  return { games: state.games, world: state.world, view: () => state.view(), score: () => state.score() };
}

/** A match's list as a replay or a room names it. */
export function matchListOf(
  { systems, scripts }: Pick<MatchReplay, 'systems' | 'scripts'>,
  outside: readonly System[] = [],
): TunedSystem[] {
  const known = new Map([...MATCH_CATALOGUE, ...outside.map((system) => [system.name, system] as const)]);
  return systems ? tune(systems, catalogueWith(scripts, known), 'match') : usualMatchList();
}

/** The world that a recorded match begins with. */
export const worldOfReplay = (replay: MatchReplay, outside?: readonly System[]): MatchWorld =>
  new MatchWorld(replay.players, replay.wins, matchListOf(replay, outside));

/** Version 1 has no reports. Its list went only by how the boards ended, and by who had left in the end. */
export function heardIn({ heard, rounds, players }: MatchReplay, round: number): Heard {
  if (heard) return heard[round];
  const results = rounds[round].map(({ result }) => result);
  const untilMs = Math.max(1, ...results.map(({ timeMs }) => timeMs));
  const reports = results.flatMap(({ status, timeMs, score }, seat): Report[] => [
    ...(status === 'playing' ? [] : [{ atMs: Math.max(timeMs, 1), seat, timeMs, score, status }]),
    ...(players[seat].forfeited && round === rounds.length - 1 ? [{ atMs: untilMs, seat, forfeited: true }] : []),
  ]);
  return { reports: reports.sort((a, b) => a.atMs - b.atMs), untilMs };
}

/** It throws unless the boards, which have been played to their ends, ended as the match heard that they did. */
export function checkVerdict({ world, games, round: { end } }: MatchWorld): void {
  const { timeMs, score } = world.store(Board);
  for (const [index, seat] of end ? world.all(Seat).entries() : []) {
    const [played, endMs] = [games[index].standing(), end?.endMs ?? 0];
    const heard = {
      status: world.has(seat, Won) ? 'won' : world.has(seat, Lost) ? 'lost' : 'playing',
      timeMs: timeMs[seat],
      score: score[seat],
    };
    const endingOf = (board: typeof heard): unknown[] | null =>
      board.status === 'playing' || board.timeMs > endMs ? null : [board.status, board.timeMs, board.score];
    if (!isSame(endingOf(played), endingOf(heard))) throw problem('mismatch', endMs);
  }
}

/** What a recorded match was played under, for playing it on or again. */
export function termsOfReplay(replay: MatchReplay): Omit<MatchStart, 'seats'> {
  const [{ wins }, [[first]]] = [replay, replay.rounds];
  const { world, listed: systems, own } = gameAtStart(first);
  return {
    mode: first.mode,
    seed: first.seed,
    wins,
    rules: { well: world.get(Well), systems, own, match: matchListOf(replay) },
  };
}
