import type { Well } from '../../../components/resources';
import { accepts, type ParamValue } from '../../../engine/params';
import type { TunedSystem } from '../../../engine/slot';
import type { System } from '../../../engine/system';
import type { SystemEntry } from '../../../formats/ruleset/ruleset-file';
import { areRivals, type OrderWarning } from '../../../rulesets/order-warnings';
import { systemOfEntry } from '../../../rulesets/rule/define-rule';
import type { Vocabulary } from '../../../rulesets/rule/vocabulary';
import { withSystem } from '../../../runtime/lists/script-edits';

/** All that the rules of a list can refer to. */
export interface RuleScope {
  readonly well: Well;
  /** With the systems that are off. */
  readonly list: readonly TunedSystem[];
  readonly vocabulary: Vocabulary;
}

/** A list of systems that is being edited, of either game. */
export interface ListDraft {
  readonly entries: readonly SystemEntry[];
  readonly catalogue: ReadonlyMap<string, System>;
  readonly orderWarnings: readonly OrderWarning[];
  /** In a list that can have rules. */
  readonly scope?: RuleScope;
  /** In a list that can have scripts: opens a system's code, or with none a new script. */
  readonly openCode?: (system?: System) => void;
  readonly turnIntoScript?: (rule: System) => void;
  /** What its ruleset says of itself. */
  readonly description?: string;
  /** A run of edits to one `subject`, as a slider makes, is one step to undo. */
  readonly edit: (
    entries: readonly SystemEntry[],
    subject?: string,
    renamedCounter?: readonly [from: string, to: string],
  ) => void;
}

function editSystem(
  list: ListDraft,
  name: string,
  change: (entry: SystemEntry) => SystemEntry,
  subject?: string,
): void {
  list.edit(
    list.entries.map((entry) => (entry.name === name ? change(entry) : entry)),
    subject,
  );
}

export function toggleSystem(list: ListDraft, name: string): void {
  editSystem(list, name, ({ off, ...entry }) => (off ? entry : { ...entry, off: true }));
}

export function setParam(list: ListDraft, name: string, key: string, value: ParamValue): void {
  const subject =
    typeof value === 'number' || 'maxLength' in (list.catalogue.get(name)?.params[key] ?? {})
      ? `${name}.${key}`
      : undefined;
  const declared = list.catalogue.get(name)?.params[key];
  // A field may offer more than fits.
  if (declared && !accepts(declared, value)) return;
  editSystem(list, name, (entry) => ({ ...entry, params: { ...entry.params, [key]: value } }), subject);
}

export function moveSystem({ entries, edit }: ListDraft, from: number, to: number): void {
  if (to !== from && to >= 0 && to < entries.length) edit(entries.toSpliced(from, 1).toSpliced(to, 0, entries[from]));
}

function isRivalIn({ catalogue }: ListDraft, name: string): (entry: SystemEntry) => boolean {
  const system = catalogue.get(name);
  return (entry) => {
    const other = systemOfEntry(entry, catalogue);
    return system !== undefined && other !== undefined && areRivals(system, other);
  };
}

export function addSystem({ entries, catalogue, edit }: ListDraft, system: System): void {
  edit(withSystem(entries, system, catalogue));
}

/** If no other system then does its job, the last that did is switched on again. */
export function removeSystem(list: ListDraft, removed: string): void {
  const others = list.entries.filter(({ name }) => name !== removed);
  const rivals = others.filter(isRivalIn(list, removed));
  const heir = rivals.every(({ off }) => off) && rivals.at(-1);
  list.edit(others.map((entry) => (entry === heir ? { name: entry.name, params: entry.params } : entry)));
}
