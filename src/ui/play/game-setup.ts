import type { Handling } from '../../components/handling';
import { HIGHEST_FIGURE } from '../../components/progress';
import { Well } from '../../components/resources';
import { canonicalJson } from '../../engine/digest';
import type { Score } from '../../formats/saves/score';
import { handlingOf, storedOptions } from '../../formats/settings/settings';
import { chosenOptions } from '../../rulesets/mode';
import { withTuning, type ResolvedRuleset } from '../../rulesets/resolved-ruleset';
import { variantOf } from '../../runtime/leaderboards/leaderboard-keys';
import { personalTuning } from '../../runtime/lists/list-traits';
import { modeOrFirst, modeNamed } from '../stores/modes';
import { changeSettings, editStoredSetting, settings } from '../stores/saves';
import type { Filing, PlayStyle } from './filing';

/** A mode as the player has set it up. Its rules are resolved here, and handed on from here. */
export interface GameSetup extends Filing {
  readonly rules: ResolvedRuleset;
  /** What it fixes of the handling, if its mode is not the one of that name in the menu. */
  readonly fixed?: Partial<Handling>;
}

/** By default the mode that is chosen in the menu, with the options that it last had. */
export function setupOf(name = settings.value.mode, options = storedOptions(settings.value, name)): GameSetup {
  const mode = modeOrFirst(name);
  const style = { mode: mode.name, options: chosenOptions(mode, options) };
  return { style, ...variantOf(mode, style.options) };
}

/** Makes it the mode that Play starts. */
export function chooseStyle({ mode, options }: PlayStyle): void {
  if (settings.peek().mode !== mode) changeSettings({ mode });
  if (canonicalJson(options) !== canonicalJson(setupOf(mode).style.options))
    editStoredSetting('options', (all) => ({ ...all, [mode]: options }));
}

/** Adds what the player brings to a new game: looks, and the record. */
export function withPersonalTuning(rules: ResolvedRuleset, best: Score | null): ResolvedRuleset {
  const { ghost, colorBy } = settings.peek();
  const brought = {
    bestScore: Math.min(Math.max(Math.ceil(best?.score ?? 0), 0), HIGHEST_FIGURE),
    // A player can do without the ghost or the record colours, but not bring back what a ruleset leaves out.
    ghost: ghost ? undefined : false,
    colorBy: colorBy === 'piece' ? 'piece' : undefined,
  };
  return withTuning(rules, personalTuning(rules, brought));
}

/** The player's own, or that of one `seat` of several at this screen, but for what the mode fixes. */
export function handlingIn(mode: string, seat?: number, fixed = modeNamed(mode)?.handling): Handling {
  const usual = handlingOf(settings.value);
  const own = seat === undefined ? undefined : settings.value.sofa.at(seat);
  const { dasMs = usual.dasMs, arrMs = usual.arrMs, softDropFactor = usual.softDropFactor } = own ?? {};
  return { ...usual, dasMs, arrMs, softDropFactor, ...fixed };
}

/** One for each player of a well. */
export function handlingsIn(mode: string, { players }: Well, fixed?: Partial<Handling>): Handling[] {
  return Array.from({ length: players ?? 1 }, (_, seat) => handlingIn(mode, players && seat, fixed));
}
