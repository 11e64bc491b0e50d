import { Handling, HANDLING_PARAMS } from '../../components/handling';
import { checkKeys, checkParam, refusal, resolveParams } from '../../engine/params';
import { systemsIn } from '../../engine/slot';
import type { System } from '../../engine/system';
import type { World } from '../../engine/world';
import { excessOf, sizeOf } from '../../formats/reading/json-size';
import { MATCH, type MatchReplay } from '../../formats/replay/match-replay';
import { seatingOf } from '../../formats/replay/seating';
import {
  HANDICAP_PARAM,
  LEVEL_PARAM,
  MAX_PLAYERS,
  MAX_TEAM_NAME,
  WINS_PARAM,
} from '../../geometry/tables/match-limits';
import type { Mode } from '../../rulesets/mode';
import { checkSystemList } from '../../rulesets/resolved-ruleset';
import type { Game } from '../blocks/block-game';
import { findMode, resolveSeed, resolveSystems, usualMatchMode, type BasicOptions } from '../blocks/options';
import { answer } from '../bot/own-mind';
import { modeOrRuleset } from '../lists/ruleset-mode';
import { LocalMatch, seatOfLevel, type Entrant, type MatchStart } from './match';
import { matchRuleset, usualMatchList } from './match-ruleset';
import { type MatchScore, type RoundView } from './match-world';

export interface PlayerOptions extends Pick<BasicOptions, 'board' | 'queue'> {
  /** Players with the same name for it play together. */
  readonly team?: string;
  /** From 0 to 9. Each step weakens what the player sends, and strengthens what they are sent. */
  readonly handicap?: number;
  readonly handling?: Partial<Handling>;
  /** The level of our bot that plays this board, from 1 to 10. Without it, you press the keys. */
  readonly bot?: number;
  /** A bot's pieces a second, if not those of its level. */
  readonly pace?: number;
}

/** The default `mode` is `'versus'`. Any other gets the versus systems that it lacks. */
export interface MatchOptions extends Pick<BasicOptions, 'mode' | 'seed' | 'rules' | 'systems'> {
  /** From 2 to 8. The default is two without a bot. */
  readonly players?: readonly PlayerOptions[];
  /** How many rounds win the match. The default is 1. */
  readonly wins?: number;
  /** Is given the match's own list of systems, and returns the list to use. */
  readonly matchSystems?: (list: System[]) => readonly System[];
}

/** A match as it stands in one of its rounds. */
export interface MatchState {
  /** The round's games, one for each player. */
  readonly games: readonly Game[];
  /** The match's own world, which has an entity for each seat. */
  readonly world: World;
  readonly view: () => RoundView;
  readonly score: () => MatchScore;
}

export interface Match extends MatchState {
  /** Runs all the games, until the round is over. */
  readonly advance: (ms: number) => void;
  /** Begins the next round, with new `games`. It throws unless the round is over and the match is not. */
  readonly nextRound: () => void;
  readonly replay: () => MatchReplay;
}

export const PACE_PARAM = { default: 2, min: 0.2, max: 10 };

export function createMatch(options: MatchOptions = {}): Match {
  return publicMatchOf(new LocalMatch(startOfMatch(options)));
}

/** @internal */
export function publicMatchOf(match: LocalMatch): Match {
  return {
    get games() {
      return match.games;
    },
    advance: (ms) => match.advance(ms),
    world: match.state.world,
    view: () => match.state.view(),
    score: () => match.state.score(),
    replay() {
      const replay = match.replay();
      const excess = excessOf(sizeOf(replay, MATCH), MATCH);
      if (excess) throw excess;
      return replay;
    },
    nextRound: () => match.nextRound(),
  };
}

/** @internal */
export function startOfMatch(options: MatchOptions): MatchStart {
  checkKeys('createMatch', options, ['mode', 'seed', 'rules', 'systems', 'players', 'wins', 'matchSystems']);
  const { players = [{}, {}], wins = WINS_PARAM.default } = options;
  if (!Array.isArray(players) || players.length < 2 || players.length > MAX_PLAYERS)
    throw refusal('players', `a list of 2 to ${MAX_PLAYERS}`, Array.isArray(players) ? players.length : players);
  const mode = findMode(modeOrRuleset(options.mode) ?? usualMatchMode());
  const rules = matchRuleset(
    mode,
    options.rules,
    resolveSystems(mode, options.systems),
    matchSystemsOf(mode, options.matchSystems),
  );
  return {
    mode: mode.name,
    seed: resolveSeed(options.seed),
    rules,

    wins: Number(checkParam('wins', WINS_PARAM, wins)),
    seats: (players as PlayerOptions[]).map((player, index) => seatOf(`players[${index}]`, player, mode)),
  };
}

function matchSystemsOf(mode: Mode, change: MatchOptions['matchSystems']): readonly System[] | undefined {
  if (change === undefined) return undefined;
  if (typeof change !== 'function') throw refusal('matchSystems', 'a function that returns a list of systems', change);
  return checkSystemList('matchSystems', change(systemsIn(mode.resolved.match ?? usualMatchList())));
}

function seatOf(name: string, player: PlayerOptions, mode: Mode): Entrant {
  checkKeys(name, player, ['board', 'queue', 'handling', 'bot', 'pace', 'team', 'handicap']);
  const { board, queue, bot, pace, team, handicap } = player;
  if (team !== undefined && (typeof team !== 'string' || team.length > MAX_TEAM_NAME))
    throw refusal(`${name}.team`, ['textUpTo', MAX_TEAM_NAME], team);
  if (handicap !== undefined) checkParam(`${name}.handicap`, HANDICAP_PARAM, handicap);
  const who = seatingOf(player);
  const handling = { ...resolveParams(`${name}.handling`, HANDLING_PARAMS, player.handling), ...mode.handling };
  if (pace !== undefined) checkParam(`${name}.pace`, PACE_PARAM, pace);
  if (bot === undefined) return { who, handling, board, queue };
  return { ...seatOfLevel(Number(checkParam(`${name}.bot`, LEVEL_PARAM, bot)), answer, pace), who, board, queue };
}
