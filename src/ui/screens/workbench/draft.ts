import { computed, signal } from '@preact/signals';
import type { ParamValue } from '../../../engine/params';
import type { System } from '../../../engine/system';
import type { RulesetFile, SystemEntry } from '../../../formats/ruleset-file';
import { rulesetOf } from '../../../game/tuning';
import { naturalPlace } from '../../../modes/support/surprises';
import { SYSTEMS } from '../../../modes/support/system-catalogue';
import { allModes } from '../../state/modes';

const MAX_UNDO = 200;

/** The ruleset on the bench. It lasts as long as the page. */
export const draft = signal<RulesetFile>(rulesetOf(allModes()[0]));

/** Goes up when another ruleset is put on the bench, which calls for a new game. */
export const openings = signal(0);

const history = signal<readonly RulesetFile[]>([]);
let lastSubject: string | undefined;

export const canUndo = computed(() => history.value.length > 0);

/** A run of edits to one `subject`, as a slider makes, is one step to undo. */
export function edit(changes: Partial<RulesetFile>, subject?: string): void {
  if (subject === undefined || subject !== lastSubject)
    history.value = [...history.value.slice(-MAX_UNDO), draft.value];
  lastSubject = subject;
  draft.value = { ...draft.value, ...changes };
}

export function open(file: RulesetFile): void {
  edit(file);
  openings.value++;
}

export function undo(): void {
  lastSubject = undefined;
  draft.value = history.value.at(-1) ?? draft.value;
  history.value = history.value.slice(0, -1);
}

function editSystem(name: string, change: (entry: SystemEntry) => SystemEntry | [], subject?: string): void {
  edit({ systems: draft.value.systems.flatMap((entry) => (entry.name === name ? change(entry) : entry)) }, subject);
}

export function toggleSystem(name: string): void {
  editSystem(name, ({ off, ...entry }) => (off ? entry : { ...entry, off: true }));
}

export function removeSystem(name: string): void {
  const replaced = SYSTEMS.get(name)?.standsInFor;
  const others = draft.value.systems.filter((entry) => entry.name !== name);
  edit({
    systems: others.map((entry) => (entry.name === replaced ? { name: entry.name, params: entry.params } : entry)),
  });
}

export function setParam(name: string, key: string, value: ParamValue): void {
  const isSlid = typeof value === 'number';
  editSystem(
    name,
    (entry) => ({ ...entry, params: { ...entry.params, [key]: value } }),
    isSlid ? `${name}.${key}` : undefined,
  );
}

export function moveSystem(from: number, to: number): void {
  const { systems } = draft.value;
  if (to !== from && to >= 0 && to < systems.length)
    edit({ systems: systems.toSpliced(from, 1).toSpliced(to, 0, systems[from]) });
}

export function addSystem(system: System): void {
  const { systems } = draft.value;
  const place = naturalPlace(
    systems.flatMap(({ name }) => SYSTEMS.get(name) ?? []),
    system,
  );
  const others = systems.map((entry) => (entry.name === system.standsInFor ? { ...entry, off: true } : entry));
  edit({ systems: others.toSpliced(place, 0, { name: system.name, params: {} }) });
}
