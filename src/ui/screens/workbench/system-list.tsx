import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import Sortable from 'sortablejs';
import { supplies, type Surprise } from '../../../modes/support/surprises';
import { deviceInUse } from '../../devices/device-in-use';
import { Button } from '../../parts/button';
import { benchTexts } from '../../texts/bench-texts';
import type { Bench } from './bench';
import { focusWell } from './bench-frame';
import { moveSystem, type ListDraft } from './list-edits';
import { describeSurprise } from './surprise-text';
import { SystemRow } from './system-row';

interface SystemListProps {
  readonly bench: Bench;
  readonly list: ListDraft;
  /** The system whose parameters show. */
  readonly openName: string | null;
  readonly onOpen: (name: string | null) => void;
  readonly onAdd: () => void;
}

function explain({ catalogue }: ListDraft, surprise: Surprise): string {
  const supplier =
    surprise.kind === 'missing'
      ? [...catalogue.values()].find((system) => supplies(system, surprise.thing))
      : undefined;
  return describeSurprise(surprise, supplier?.name);
}

export function SystemList({ bench, list, openName, onOpen, onAdd }: SystemListProps): JSX.Element {
  const rows = useRef<HTMLOListElement>(null);
  const latest = useRef(list);
  latest.current = list;
  const warningsFor = (name?: string): string[] =>
    list.surprises.filter(({ system }) => system === name).map((surprise) => explain(list, surprise));

  useLayoutEffect(() => {
    if (!rows.current) return undefined;
    const sortable = Sortable.create(rows.current, {
      handle: '.grip',
      forceFallback: true,
      onEnd({ item, from, oldIndex = 0, newIndex = 0 }) {
        // Preact owns the order, so the row goes back to where it was and is then moved by the edit.
        item.remove();
        from.insertBefore(item, from.children.item(oldIndex));
        moveSystem(latest.current, oldIndex, newIndex);
        focusWell();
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
      () => document.activeElement === document.body && focused instanceof HTMLElement && focused.focus(),
    );
  };

  return (
    <section class="card systems" aria-label={benchTexts.systems}>
      <div class="heading">
        <h2>{benchTexts.systems}</h2>
        <Button label={benchTexts.add} shortcut="KeyN" onPress={onAdd} isPrimary />
      </div>
      <p class="note">{deviceInUse.value === 'touch' ? benchTexts.orderByTouch : benchTexts.order}</p>
      {warningsFor(undefined).map((warning) => (
        <p class="surprise">{warning}</p>
      ))}
      <ol ref={rows}>
        {list.entries.map((entry, index) => {
          const system = list.catalogue.get(entry.name);
          const isOpen = entry.name === openName;
          return system ? (
            <SystemRow
              key={entry.name}
              {...{ bench, list, system, entry, isOpen }}
              warnings={warningsFor(entry.name)}
              onToggleOpen={() => onOpen(isOpen ? null : entry.name)}
              onMove={(step) => move(index, step)}
            />
          ) : (
            <li key={entry.name} hidden />
          );
        })}
      </ol>
    </section>
  );
}
