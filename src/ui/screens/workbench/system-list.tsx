import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../../locales/chosen-language';
import { groupOf } from '../../../rulesets/known';
import { systemOfEntry } from '../../../rulesets/rule/define-rule';
import { workbenchTexts } from '../../../locales/en/workbench';
import { devices, labels } from '../../stores/player-host';
import { Switch } from '../../widgets/choice';
import { moveSystem, type ListDraft } from './list-edits';
import { sentenceOf } from './rules/rule-words';
import { focusSystem, SystemRow } from './system-row';
import { describeWarning } from './warning-text';
import { focusWell } from './workbench-game';
import { showsTimings, type WorkbenchSession } from './workbench-session';
import Sortable from 'sortablejs';

interface SystemListProps {
  readonly session: WorkbenchSession;
  readonly list: ListDraft;
  /** The system whose parameters show. */
  readonly openName: string | null;
  /** For a list that stands in a panel, beside the main one. */
  readonly title?: string;
  readonly onOpen: (name: string | null) => void;
}

export function SystemList({ session, list, openName, onOpen, title }: SystemListProps): JSX.Element {
  const rows = useRef<HTMLOListElement>(null);
  /** A renamed rule keeps its row, and with it the focus. */
  const rowKeys = useRef(new Map<string, object>()).current;
  const rowKeyOf = (name: string): object => rowKeys.get(name) ?? (rowKeys.set(name, {}).get(name) as object);
  const latest = useRef(list);
  latest.current = list;
  const warningsFor = (name?: string): string[] =>
    list.orderWarnings
      .filter(({ system }) => system === name)
      .map((warning) => describeWarning(warning, list.catalogue, labels.key));

  useLayoutEffect(() => {
    if (!rows.current) return undefined;
    const sortable = Sortable.create(rows.current, {
      handle: '.grip',
      forceFallback: true,
      onEnd({ item, from, oldIndex = 0, newIndex = 0 }) {
        focusWell();
        if (newIndex === oldIndex) return;
        // Preact owns the order, so the row goes back to where it was and is then moved by the edit.
        item.remove();
        from.insertBefore(item, from.children.item(oldIndex));
        moveSystem(latest.current, oldIndex, newIndex);
      },
    });
    return () => sortable.destroy();
  }, []);
  useLayoutEffect(
    () => rows.current?.querySelector('[data-open=true]')?.scrollIntoView({ block: 'nearest' }),
    [openName],
  );

  const move = (index: number, step: number): void => {
    // Moving an element takes the focus from it.
    const focused = document.activeElement;
    moveSystem(list, index, index + step);
    requestAnimationFrame(
      () =>
        document.activeElement === document.body &&
        focused instanceof HTMLElement &&
        focused.focus({ preventScroll: true }),
    );
  };

  return (
    <section class={title ? 'systems' : 'card systems'} aria-label={title ?? workbenchTexts.systems}>
      {!title && openName === null && <OwnFirst list={list} onOpen={onOpen} />}
      <h2>{title ?? workbenchTexts.systems}</h2>
      {!title && (
        <p class="note">{devices.inUse.value === 'touch' ? workbenchTexts.orderByTouch : workbenchTexts.order}</p>
      )}
      {warningsFor(undefined).map((warning) => (
        <p class="caution">{warning}</p>
      ))}
      <ol ref={rows}>
        {list.entries.map((entry, index) => {
          const system = systemOfEntry(entry, list.catalogue);
          const isOpen = entry.name === openName;
          return system ? (
            <SystemRow
              key={rowKeyOf(entry.name)}
              {...{ session, list, system, entry, isOpen }}
              warnings={warningsFor(entry.name)}
              onToggleOpen={() => onOpen(isOpen ? null : entry.name)}
              onRenamed={(name) => {
                const key = rowKeyOf(entry.name);
                rowKeys.delete(entry.name);
                rowKeys.set(name, key);
                onOpen(name);
              }}
              onMove={(step) => move(index, step)}
            />
          ) : (
            <li key={entry.name} hidden />
          );
        })}
      </ol>
      {!title && (
        <Switch
          label={workbenchTexts.timings}
          value={showsTimings.value}
          onChange={(isOn) => (showsTimings.value = isOn)}
        />
      )}
    </section>
  );
}

/** What makes this ruleset its own, ahead of the whole list. Each line leads to its row there. */
function OwnFirst({ list, onOpen }: Pick<SystemListProps, 'list' | 'onOpen'>): JSX.Element | null {
  const { entries, catalogue, scope, description } = list;
  const own = entries.flatMap((entry) => {
    const system = systemOfEntry(entry, catalogue);
    if (entry.rule && scope) return { name: entry.name, about: sentenceOf(entry.rule, scope.vocabulary) };
    return system && groupOf(system) === 'mods'
      ? { name: entry.name, about: `${entry.name}: ${say(system.about)}` }
      : [];
  });
  if (!description && own.length === 0) return null;
  return (
    <nav class="own-first" aria-label={workbenchTexts.ownRules}>
      {description && <p dir="auto">{say(description)}</p>}
      {own.map(({ name, about }) => (
        <button
          key={name}
          type="button"
          onClick={() => {
            onOpen(name);
            focusSystem(name);
          }}
        >
          {about}
        </button>
      ))}
    </nav>
  );
}
