import { HIGHEST_FIGURE } from '../../components/progress';
import { Well } from '../../components/resources';
import type { Score } from '../../formats/score';
import { handlingOf, type Settings } from '../../formats/settings';
import type { GameOptions } from '../../game/options';
import { leaderboardOf, rankedByOf, type Leaderboard } from '../../game/ranking';
import type { Mode } from '../../modes/support/mode';
import { resolveRules, ruleOf, rulesOf, type Rules, type ResolvedRules } from '../../modes/support/resolved-rules';
import { ACTIONS, type Action } from '../../rules/actions';
import { findMode } from './modes';

/** The settings that choose what is played, and so which leaderboard it counts for. */
export type PlayStyle = Pick<Settings, 'mode' | 'drops' | 'preview' | 'startLevel'>;

export interface Challenge {
  readonly style: PlayStyle;
  readonly mode: Mode;
  /** What the style changes in the mode. */
  readonly rules: Rules;
  readonly resolvedRules: ResolvedRules;
  readonly board: Leaderboard;
}

export function challengeOf({ mode: name, drops, preview, startLevel }: PlayStyle): Challenge {
  const mode = findMode(name);
  const offered: Partial<Record<string, Rules>> = {
    classic: { drops, previews: preview ? 1 : 0 },
    marathon: { startLevel },
  };
  const rules = offered[mode.name] ?? {};
  return {
    style: { mode: mode.name, drops, preview, startLevel },
    mode,
    rules,
    resolvedRules: resolveRules(mode, rules),
    board: leaderboardOf(mode, rules),
  };
}

/** What a recorded game was played under, whether or not this copy has its mode. */
export function challengeOfReplay(
  name: string,
  played: Pick<ResolvedRules, 'systems'> & Partial<ResolvedRules>,
  ownBoard?: Leaderboard,
): Challenge {
  const resolvedRules = { well: played.well ?? Well.create(), systems: played.systems };
  const systems = resolvedRules.systems.map(({ system }) => system);
  const known = challengeOf({
    mode: name,
    drops: (ruleOf(resolvedRules, 'drops') ?? 'both') as PlayStyle['drops'],
    preview: ruleOf(resolvedRules, 'previews') !== 0,
    startLevel: Number(ruleOf(resolvedRules, 'startLevel') ?? 1),
  });
  const board = ownBoard ?? (known.mode.name === name ? known.board : { key: name, rankedBy: rankedByOf(systems) });
  const rules = { ...resolvedRules.well, ...rulesOf(resolvedRules.systems) };
  const mode = { name, description: '', rankedBy: board.rankedBy, systems, rules };
  return { style: { ...known.style, mode: name }, mode, rules: {}, resolvedRules, board };
}

export function uses({ mode }: Challenge, systemName: string): boolean {
  return mode.systems.some(({ name }) => name === systemName);
}

export function isTimed(challenge: Challenge): boolean {
  return challenge.mode.rankedBy === 'time' || uses(challenge, 'time-limit');
}

/** The actions that do something. */
export function actionsOf(challenge: Challenge): Action[] {
  const drops = ruleOf(challenge.resolvedRules, 'drops');
  const isOff: Partial<Record<Action, boolean>> = {
    'rotate-180': !ruleOf(challenge.resolvedRules, 'halfTurns'),
    'soft-drop': drops === 'hard',
    'hard-drop': drops === 'soft',
    hold: !uses(challenge, 'hold'),
  };
  return ACTIONS.filter((action) => !isOff[action]);
}

/** What the player brings to a new game: handling, looks and the record. */
export function personalOptions(challenge: Challenge, settings: Settings, best: Score | null): GameOptions {
  const record = uses(challenge, 'record-color')
    ? { 'record-color.bestScore': Math.min(Math.max(Math.ceil(best?.score ?? 0), 0), HIGHEST_FIGURE) }
    : {};
  // A player can do without the ghost or the record colours, but not bring back what a ruleset leaves out.
  const looks = {
    'render.ghost': settings.ghost ? undefined : false,
    'render.colorBy': settings.colorBy === 'piece' ? 'piece' : undefined,
  };
  const rules = { ...challenge.rules, ...record, ...(uses(challenge, 'render') && looks) };
  return { rules, handling: handlingOf(settings) };
}
