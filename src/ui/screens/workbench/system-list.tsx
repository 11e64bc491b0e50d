import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import Sortable from 'sortablejs';
import { modeOf } from '../../../game/tuning';
import { findSurprises, supplies, type Surprise } from '../../../modes/support/surprises';
import { SYSTEMS } from '../../../modes/support/system-catalogue';
import { Button } from '../../parts/button';
import { benchTexts } from '../../texts/bench-texts';
import type { Bench } from './bench';
import { draft, moveSystem } from './draft';
import { describeSurprise } from './surprise-text';
import { SystemRow } from './system-row';

interface SystemListProps {
  readonly bench: Bench;
  /** The system whose parameters show. */
  readonly openName: string | null;
  readonly onOpen: (name: string | null) => void;
  readonly onAdd: () => void;
}

function explain(surprise: Surprise): string {
  const supplier =
    surprise.kind === 'missing' ? [...SYSTEMS.values()].find((system) => supplies(system, surprise.thing)) : undefined;
  return describeSurprise(surprise, supplier?.name);
}

export function SystemList({ bench, openName, onOpen, onAdd }: SystemListProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const surprises = findSurprises(modeOf(draft.value).systems);
  const warningsFor = (name?: string): string[] => surprises.filter(({ system }) => system === name).map(explain);

  useLayoutEffect(() => {
    if (!list.current) return undefined;
    const sortable = Sortable.create(list.current, {
      handle: '.grip',
      forceFallback: true,
      onEnd({ item, from, oldIndex = 0, newIndex = 0 }) {
        // Preact owns the order, so the row goes back to where it was and is then moved by the edit.
        item.remove();
        from.insertBefore(item, from.children.item(oldIndex));
        moveSystem(oldIndex, newIndex);
      },
    });
    return () => sortable.destroy();
  }, []);
  useLayoutEffect(
    () => list.current?.querySelector('[data-open=true]')?.scrollIntoView({ block: 'nearest' }),
    [openName],
  );

  const move = (index: number, step: number): void => {
    // Moving an element takes the focus from it.
    const focused = document.activeElement;
    moveSystem(index, index + step);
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
      <p class="note">{benchTexts.order}</p>
      {warningsFor(undefined).map((warning) => (
        <p class="surprise">{warning}</p>
      ))}
      <ol ref={list}>
        {draft.value.systems.map((entry, index) => {
          const system = SYSTEMS.get(entry.name);
          const isOpen = entry.name === openName;
          return system ? (
            <SystemRow
              key={entry.name}
              {...{ bench, system, entry, isOpen }}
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
