// What it means for a ruleset that one of its scripts is added, changed or removed.
import { canonicalJson } from '../../engine/digest';
import type { GameEvent } from '../../engine/event';
import { DOWN, UP } from '../../engine/input-buffer';
import { acceptedValues } from '../../engine/params';
import { fireCues } from '../../engine/presentation/cues';
import { ScriptError, type Script } from '../../engine/script';
import { systemsIn } from '../../engine/slot';
import type { System } from '../../engine/system';
import { isSame } from '../../formats/reading/is-same';
import { headerOf } from '../../formats/reading/versions';
import {
  catalogueOf,
  checkRulesetFile,
  RULESET,
  type RulesetFile,
  type SystemEntry,
} from '../../formats/ruleset/ruleset-file';
import { MATCH_SYSTEMS } from '../../modes/match/match';
import type { NamedValue } from '../../pieces/catalogue';
import { areRivals, naturalPlace } from '../../rulesets/order-warnings';
import { resolveWell } from '../../rulesets/resolve-well';
import { systemOfEntry } from '../../rulesets/rule/define-rule';
import type { LoadedScript } from '../../rulesets/scripts/bridge';
import { loaded } from '../../rulesets/scripts/loaded';
import { createBlockGame, type BlockGame } from '../blocks/block-game';
import { trayPieceOf } from '../blocks/drawing';
import { findMode, resolveOptions } from '../blocks/options';
import { startOfMatch } from '../match/create-match';
import { LocalMatch } from '../match/match';
import { modeOf, rulesetOf } from './ruleset-mode';

export const matchEntriesOf = ({ matchSystems }: RulesetFile): readonly SystemEntry[] =>
  matchSystems ?? MATCH_SYSTEMS.map(entryOf);

/** The usual list is not written out, so that a menu can still choose its targeting. */
export function withMatchList(file: RulesetFile, entries: readonly SystemEntry[]): RulesetFile {
  const changed = { ...file, matchSystems: entries };
  const { matchSystems, ...usual } = changed;
  return isSame(matchSystems, matchEntriesOf(usual)) ? usual : changed;
}

type Catalogue = ReadonlyMap<string, System>;

/** In its natural place. Any system that does the same job is switched off. */
export function withSystem(entries: readonly SystemEntry[], system: System, catalogue: Catalogue): SystemEntry[] {
  const systems = entries.map((entry) => systemOfEntry(entry, catalogue));
  const others = entries.map((entry, at) =>
    systems[at] && areRivals(system, systems[at]) ? { ...entry, off: true } : entry,
  );
  const place = naturalPlace(
    systems.filter((each) => each !== undefined),
    system,
  );
  return others.toSpliced(place, 0, entryOf(system));
}

const entryOf = ({ name, rule }: System): SystemEntry => ({ name, params: {}, ...(rule && { rule }) }) as SystemEntry;

const lacking = <T extends { name: string }>(some: readonly T[], others: readonly T[]): T[] =>
  some.filter(({ name }) => !others.some((other) => other.name === name));

function followSystems(
  entries: readonly SystemEntry[],
  script: string,
  was: Pick<LoadedScript, 'systems'>,
  is: Pick<LoadedScript, 'systems'>,
  catalogue: Catalogue,
): SystemEntry[] {
  const [gone, added] = [lacking(was.systems, is.systems), lacking(is.systems, was.systems)];
  const isListed = (system: System): boolean => entries.some(({ name }) => name === system.name);
  const [from, to] =
    gone.length === 1 && added.length === 1 && isListed(gone[0]) && !isListed(added[0])
      ? [gone[0].name, added[0].name]
      : [];
  const renamed = entries.flatMap((entry): SystemEntry[] => {
    if (entry.name !== from || !to) return [entry];
    // Ours of the old name comes back. It is off if this is its copy, which goes on doing its job.
    const ours = catalogue.has(from) ? [{ ...entry, ...(from === script && { off: true }) }] : [];
    return [...ours, { ...entry, name: to }];
  });
  const kept = renamed.flatMap(({ off, ...rest }): SystemEntry | [] => {
    const entry = off && !(rest.name === script && is.systems.length === 0) ? { ...rest, off } : rest;
    const own = is.systems.find(({ name }) => name === entry.name);
    if (own?.rule) return { ...entry, ...entryOf(own) };
    const system = gone.some(({ name, rule }) => rule && name === entry.name)
      ? undefined
      : systemOfEntry(entry, catalogue);
    return system ? { ...entry, params: acceptedValues(system.params, entry.params) } : [];
  });
  const fresh = to ? [] : added.filter((system) => !isListed(system));
  return fresh.reduce((list, system) => withSystem(list, system, catalogue), kept);
}

/** A new rotation, randomizer or piece set is put to use, and the base mode's comes back for one that is gone. */
function followValues(file: RulesetFile, was: LoadedScript, is: LoadedScript): RulesetFile {
  const isNew = (value: NamedValue): boolean =>
    !was.values.some(
      (old) =>
        canonicalJson([old.name, 'title' in old && old.pieces]) ===
        canonicalJson([value.name, 'title' in value && value.pieces]),
    );
  const [added, usual] = [is.values.filter(isNew), findMode(file.base).resolved.well];
  const newOf = (type: NamedValue['type']): string | undefined => added.find((value) => value.type === type)?.name;
  const isGone = lacking(was.values, is.values).some(({ name }) => name === file.well.rotation);
  const rotation = newOf('rotation') ?? (isGone ? usual : file.well).rotation;
  const [pieces, randomizer] = [newOf('pieces'), newOf('randomizer')];
  return {
    ...file,
    well: resolveWell({ ...file.well, rotation, ...(pieces && { pieces, drawn: [] }) }, 'well'),
    systems: file.systems.map((entry) =>
      randomizer && entry.name === 'deal' ? { ...entry, params: { ...entry.params, randomizer } } : entry,
    ),
  };
}

/** What a script's mode decides of a ruleset. */
function rulesOfMode({ mode }: LoadedScript): Partial<RulesetFile> | undefined {
  if (!mode) return undefined;
  const { well, systems } = rulesetOf(mode);
  return { well, systems, rankedBy: mode.figure ?? mode.rankedBy };
}

/** With a script's new text, or without the script. It throws for a mistake in that text. */
export function withScript(file: RulesetFile, name: string, source: string | null): RulesetFile {
  const all = file.scripts ?? [];
  const old = all.find((script) => script.name === name);
  const next = source === null ? [] : [{ name, source }];
  const [was, is] = [loaded(old ?? { name, source: '' }), loaded({ name, source: source ?? '' })];
  const [oldRules, rules] = [was, is].map(rulesOfMode);
  const scripts = old ? all.flatMap((script): Script[] => (script === old ? next : [script])) : [...all, ...next];
  const follow = (entries: readonly SystemEntry[], ofMatch: boolean): SystemEntry[] => {
    const [before, after] = [was, is].map(({ systems }) => ({
      systems: systems.filter((system) => system.ofMatch === ofMatch),
    }));
    const catalogue = new Map([...catalogueOf(scripts, ofMatch)].filter(([, system]) => system.ofMatch === ofMatch));
    return followSystems(entries, name, before, after, catalogue);
  };
  const followed = withMatchList(
    { ...file, scripts, systems: follow(file.systems, false) },
    follow(matchEntriesOf(file), true),
  );
  const changed = rules
    ? { ...followed, ...(canonicalJson(rules) !== canonicalJson(oldRules ?? null) && rules) }
    : followValues(followed, was, is);
  return { ...checkRulesetFile({ ...changed, ...headerOf(RULESET) }), name: file.name, description: file.description };
}

/** Plays a few pieces unseen, with all that the page would ask. So most mistakes never reach the game that is running. */
export function tryScripts(file: RulesetFile): void {
  if (file.matchSystems) {
    const match = new LocalMatch(startOfMatch({ mode: modeOf(file), seed: 1, players: [{}, {}, {}] }));
    match.state.tell(0, { lines: 1 });
    match.advance(1200);
    match.state.seatViews();
  }
  const game = playTrial(file, TRIAL_PIECE_MS);
  const timed = systemsIn(game.systems).filter(({ script, timing }) => script && timing?.wakesForNews);
  const { script } = timed.findLast(({ timing }) => timing?.skip) ?? timed.at(-1) ?? {};
  // A replay goes in long strides and a page in short ones, and both must come to the same.
  if (script && playTrial(file, SHORT_STRIDE_MS).hash() !== game.hash()) throw new ScriptError(script, BY_FRAME_RATE);
}

const [TRIAL_PIECE_MS, SHORT_STRIDE_MS] = [399, 7];
const BY_FRAME_RATE =
  'Its game would differ with the frame rate. Two short skips must do what one long one does, so keep to whole numbers, ' +
  'and dueAtMs must give the first time at which there is something to do.';

function playTrial(file: RulesetFile, strideMs: number): BlockGame {
  const game = createBlockGame(resolveOptions({ mode: modeOf(file), seed: 1 }));
  const events: (GameEvent & { timeMs: number })[] = [];
  game.listen((event) => events.push({ ...event, timeMs: 0 }));
  for (let piece = 0; piece <= 3; piece++) {
    for (let playedMs = 0; playedMs < TRIAL_PIECE_MS; playedMs += strideMs) game.advance(strideMs);
    if (piece < 3) for (const value of [DOWN, UP]) game.give('hard-drop', value);
    game.frame();
    game.stats();
    for (const [place, letter] of game.view().next.entries()) trayPieceOf(game, letter, place);
    fireCues(game.world, systemsIn(game.systems), events.splice(0));
  }
  return game;
}
