import type { Score } from '../../formats/score';
import { handlingOf, type Settings } from '../../formats/settings';
import { createLiveGame, type LiveGame } from '../../game/game';
import { leaderboardOf, type Leaderboard } from '../../game/ranking';
import classic from '../../modes/classic';
import marathon from '../../modes/marathon';
import { MODES } from '../../modes/support/mode-catalogue';
import type { Mode } from '../../modes/support/mode';
import { resolveRuleset, ruleOf, type Rules, type Ruleset } from '../../modes/support/ruleset';
import { ACTIONS, type Action } from '../../rules/actions';

/** The settings that choose what is played, and so which leaderboard it counts for. */
export type PlayStyle = Pick<Settings, 'mode' | 'drops' | 'preview' | 'startLevel'>;

export interface Challenge {
  readonly style: PlayStyle;
  readonly mode: Mode;
  /** What the style changes in the mode. */
  readonly rules: Rules;
  readonly ruleset: Ruleset;
  readonly board: Leaderboard;
}

export function challengeOf({ mode: name, drops, preview, startLevel }: PlayStyle): Challenge {
  const mode = MODES.get(name) ?? classic;
  const rules = mode === classic ? { drops, previews: preview ? 1 : 0 } : mode === marathon ? { startLevel } : {};
  return {
    style: { mode: name, drops, preview, startLevel },
    mode,
    rules,
    ruleset: resolveRuleset(mode, rules),
    board: leaderboardOf(mode, rules),
  };
}

export function uses({ mode }: Challenge, systemName: string): boolean {
  return mode.systems.some(({ name }) => name === systemName);
}

export function isTimed(challenge: Challenge): boolean {
  return challenge.mode.rankedBy === 'time' || uses(challenge, 'time-limit');
}

/** The actions that do something. */
export function actionsOf(challenge: Challenge): Action[] {
  const drops = ruleOf(challenge.ruleset, 'drops');
  const isOff: Partial<Record<Action, boolean>> = {
    'rotate-180': !ruleOf(challenge.ruleset, 'halfTurns'),
    'soft-drop': drops === 'hard',
    'hard-drop': drops === 'soft',
    hold: !uses(challenge, 'hold'),
  };
  return ACTIONS.filter((action) => !isOff[action]);
}

/** A new game with the player's handling and looks. */
export function createChallengeGame(challenge: Challenge, settings: Settings, best: Score | null): LiveGame {
  const { ghost, colorBy } = settings;
  const record = uses(challenge, 'record-color') ? { bestScore: Math.max(Math.ceil(best?.score ?? 0), 0) } : {};
  const rules = { ...challenge.rules, ...record, ghost, colorBy };
  return createLiveGame({ mode: challenge.mode, rules, handling: handlingOf(settings) });
}
