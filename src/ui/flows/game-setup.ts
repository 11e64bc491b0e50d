import { HIGHEST_FIGURE } from '../../components/progress';
import type { Score } from '../../formats/score';
import { uses } from '../../game/list-traits';
import { variantOf } from '../../game/ranking';
import { withRules, type ResolvedRules, type Rules } from '../../rulesets/resolved-rules';
import { findMode } from '../stores/modes';
import { settings } from '../stores/saves';
import type { Filing, PlayStyle } from './filing';

/** A mode as the player has set it up. Its rules are resolved here, and handed on from here. */
export interface GameSetup extends Filing {
  readonly rules: ResolvedRules;
}

export function setupOf({ mode: name, drops, preview, startLevel }: PlayStyle): GameSetup {
  const mode = findMode(name);
  const offered: Partial<Record<string, Rules>> = {
    classic: { drops, previews: preview ? 1 : 0 },
    marathon: { startLevel },
  };
  return { style: { mode: mode.name, drops, preview, startLevel }, ...variantOf(mode, offered[mode.name] ?? {}) };
}

/** Adds what the player brings to a new game: looks, and the record. */
export function withPersonalRules(rules: ResolvedRules, best: Score | null): ResolvedRules {
  const { ghost, colorBy } = settings.peek();
  const record = { 'record-color.bestScore': Math.min(Math.max(Math.ceil(best?.score ?? 0), 0), HIGHEST_FIGURE) };
  // A player can do without the ghost or the record colours, but not bring back what a ruleset leaves out.
  const looks = {
    'render.ghost': ghost ? undefined : false,
    'render.colorBy': colorBy === 'piece' ? 'piece' : undefined,
  };
  return withRules(rules, { ...(uses(rules, 'record-color') && record), ...(uses(rules, 'render') && looks) });
}
