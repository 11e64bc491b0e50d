import type { JSX } from 'preact';
import type { EventType } from '../../../engine/event';
import type { System } from '../../../engine/system';
import type { SystemEntry } from '../../../formats/ruleset-file';
import { groupOf } from '../../../modes/support/system-catalogue';
import { Button } from '../../parts/button';
import { benchTexts } from '../../texts/bench-texts';
import { describeParam, describeSystem } from '../../texts/declared';
import type { Bench } from './bench';
import { removeSystem, setParam, toggleSystem, type ListDraft } from './list-edits';
import { ParamField } from './param-field';

interface SystemRowProps {
  readonly bench: Bench;
  readonly list: ListDraft;
  readonly system: System;
  readonly entry: SystemEntry;
  readonly warnings: readonly string[];
  readonly isOpen: boolean;
  readonly onToggleOpen: () => void;
  readonly onMove: (step: number) => void;
}

/** The first one, if none is named. */
export function focusSystem(name?: string | null): void {
  const buttonOf = (row: string): HTMLElement | null => document.querySelector(`${row} .system-name`);
  (buttonOf(`[data-system="${name ?? ''}"]`) ?? buttonOf('[data-system]'))?.focus();
}

export function SystemRow({
  bench,
  list,
  system,
  entry,
  warnings,
  isOpen,
  onToggleOpen,
  onMove,
}: SystemRowProps): JSX.Element {
  const { name } = system;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!event.altKey || (event.code !== 'ArrowUp' && event.code !== 'ArrowDown')) return;
    event.preventDefault();
    onMove(event.code === 'ArrowUp' ? -1 : 1);
  };
  const remove = (): void => {
    const names = list.entries.map((other) => other.name);
    focusSystem(names.at(names.indexOf(name) + 1) ?? names.at(-2));
    removeSystem(list, name);
  };
  return (
    <li data-system={name} data-group={groupOf(system)} data-off={entry.off ?? false} data-open={isOpen}>
      <div class="system" data-row onKeyDown={onKeyDown}>
        <span class="grip" aria-hidden="true" />
        <button
          type="button"
          role="switch"
          aria-checked={!entry.off}
          aria-label={benchTexts.runs(name)}
          onClick={() => toggleSystem(list, name)}
        />
        <button
          type="button"
          class="system-name"
          aria-expanded={isOpen}
          title={describeSystem(system)}
          onClick={onToggleOpen}
        >
          {name}
        </button>
        {system.phase === 'frame' && <small class="tag">{benchTexts.frameSystem}</small>}
        <Cost bench={bench} name={name} />
        <button type="button" class="nudge" aria-label={benchTexts.moveUp(name)} onClick={() => onMove(-1)}>
          ↑
        </button>
        <button type="button" class="nudge" aria-label={benchTexts.moveDown(name)} onClick={() => onMove(1)}>
          ↓
        </button>
      </div>
      {warnings.map((warning) => (
        <p class="surprise">{warning}</p>
      ))}
      {isOpen && (
        <div class="system-details">
          <p>{describeSystem(system)}</p>
          {Object.entries(system.params).map(([key, param]) => (
            <ParamField
              key={key}
              label={key}
              help={describeParam(system, key)}
              param={param}
              value={entry.params[key] ?? param.default}
              onChange={(value) => setParam(list, name, key, value)}
            />
          ))}
          <EventNames label={benchTexts.reads} events={[...system.reads, ...system.mayRead]} />
          <EventNames label={benchTexts.emits} events={system.emits} />
          <Button label={benchTexts.remove} onPress={remove} />
        </div>
      )}
    </li>
  );
}

function Cost({ bench, name }: { bench: Bench; name: string }): JSX.Element {
  const micros = bench.instruments.value.micros.get(name);
  return (
    <small class="cost" title={benchTexts.costHelp}>
      {micros !== undefined && benchTexts.cost(micros)}
    </small>
  );
}

function EventNames({ label, events }: { label: string; events: readonly EventType[] }): JSX.Element | null {
  if (events.length === 0) return null;
  return (
    <p class="note">
      <span class="caption">{label}</span> {events.map(({ name }) => name).join(', ')}
    </p>
  );
}
