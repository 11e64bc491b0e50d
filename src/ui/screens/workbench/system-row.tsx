import type { JSX } from 'preact';
import type { EventType } from '../../../engine/event';
import { plainName } from '../../../engine/own-name';
import type { System } from '../../../engine/system';
import type { SystemEntry } from '../../../formats/ruleset/ruleset-file';
import { lookUp, say } from '../../../locales/chosen-language';
import { workbenchTexts } from '../../../locales/en/workbench';
import type { RuleBody } from '../../../rulesets/rule/rule';
import type { Vocabulary } from '../../../rulesets/rule/vocabulary';
import { groupOf } from '../../../rulesets/known';

import { Button } from '../../widgets/button';
import { ParamField } from '../../widgets/param-field';
import { removeSystem, setParam, toggleSystem, type ListDraft } from './list-edits';
import { RuleEditor } from './rules/rule-editor';
import { reportOf, sentenceOf } from './rules/rule-words';
import { showsTimings, type WorkbenchSession } from './workbench-session';
import { scriptTexts } from '../../../locales/en/scripts';

interface RuleReportProps {
  readonly session: WorkbenchSession;
  readonly name: string;
  readonly rule: RuleBody;
  readonly vocabulary: Vocabulary;
}

/** What a rule has done in the running game. Its row flashes each time that it fires. */
function RuleReport({ session, name, rule, vocabulary }: RuleReportProps): JSX.Element | null {
  const state = session.instruments.value.rules.get(name);
  if (!state) return null;
  return (
    <p class="rule-report">
      {/* A new key makes a new element, which starts the animation again. */}
      {state.fired > 0 && <i key={state.fired} class="flash" />}
      {reportOf(rule, state, vocabulary)}
    </p>
  );
}

interface SystemRowProps {
  readonly session: WorkbenchSession;
  readonly list: ListDraft;
  readonly system: System;
  readonly entry: SystemEntry;
  readonly warnings: readonly string[];
  readonly isOpen: boolean;
  readonly onToggleOpen: () => void;
  readonly onRenamed: (name: string) => void;
  readonly onMove: (step: number) => void;
}

/** The first one, if none is named. */
export function focusSystem(name?: string | null): void {
  const buttonOf = (row: string): HTMLElement | null => document.querySelector(`${row} .system-name`);
  (buttonOf(`[data-system="${name ?? ''}"]`) ?? buttonOf('[data-system]'))?.focus();
}

export function SystemRow({
  session,
  list,
  system,
  entry,
  warnings,
  isOpen,
  onToggleOpen,
  onRenamed,
  onMove,
}: SystemRowProps): JSX.Element {
  const { name, rule } = entry;
  const { scope } = list;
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
    <li
      data-system={name}
      data-group={rule ? 'rules' : groupOf(system)}
      data-off={entry.off ?? false}
      data-open={isOpen}
    >
      <div class="system" data-row onKeyDown={onKeyDown}>
        <span class="grip" aria-hidden="true" />
        <button
          type="button"
          role="switch"
          aria-checked={!entry.off}
          aria-label={workbenchTexts.runs(name)}
          onClick={() => toggleSystem(list, name)}
        />
        <button type="button" class="system-name" aria-expanded={isOpen} onClick={onToggleOpen}>
          {name}
        </button>
        {system.script && <small class="tag">{scriptTexts.tag}</small>}
        {system.phase === 'frame' && <small class="tag">{workbenchTexts.frameSystem}</small>}
        <Switched session={session} entry={entry} />
        {showsTimings.value && <Cost session={session} name={name} />}
        <button type="button" class="nudge" aria-label={workbenchTexts.moveUp(name)} onClick={() => onMove(-1)}>
          ↑
        </button>
        <button type="button" class="nudge" aria-label={workbenchTexts.moveDown(name)} onClick={() => onMove(1)}>
          ↓
        </button>
      </div>
      <p class="about" onClick={onToggleOpen}>
        {rule && scope ? sentenceOf(rule, scope.vocabulary) : say(system.about)}
      </p>
      {rule && scope && <RuleReport {...{ session, name, rule }} vocabulary={scope.vocabulary} />}
      {warnings.map((warning) => (
        <p class="caution">{warning}</p>
      ))}
      {isOpen && (
        <div class="system-details">
          {Object.entries(rule ? {} : system.params).map(([key, param]) => (
            <ParamField
              key={key}
              label={key}
              help={say(param.description ?? '')}
              param={param}
              width={scope?.well.width}
              value={entry.params[key] ?? param.default}
              onChange={(value) => setParam(list, name, key, value)}
            />
          ))}
          {rule && scope ? (
            <RuleEditor {...{ list, scope, name, rule, onRenamed }} />
          ) : (
            <>
              <EventNames label={workbenchTexts.reads} events={[...system.reads, ...system.mayRead]} />
              <EventNames label={workbenchTexts.emits} events={system.emits} />
            </>
          )}
          <div class="tools" data-row>
            {list.openCode && !rule && (
              <Button
                label={system.script ? scriptTexts.edit : scriptTexts.editCopy}
                onPress={() => list.openCode?.(system)}
              />
            )}
            {list.turnIntoScript && rule && (
              <Button label={workbenchTexts.rules.toScript} onPress={() => list.turnIntoScript?.(system)} />
            )}
            <Button label={workbenchTexts.remove} onPress={remove} />
          </div>
        </div>
      )}
    </li>
  );
}

/** Says so if a rule has switched it the other way from its own switch. */
function Switched({ session, entry }: { session: WorkbenchSession; entry: SystemEntry }): JSX.Element | null {
  const isOn = lookUp(session.instruments.value.switched, entry.name);
  return isOn === (entry.off ?? false) ? <small class="tag">{workbenchTexts.rules.switchedBy(isOn)}</small> : null;
}

function Cost({ session, name }: { session: WorkbenchSession; name: string }): JSX.Element {
  const micros = session.instruments.value.micros.get(name);
  return (
    <small class="cost" title={workbenchTexts.costHelp}>
      {micros !== undefined && workbenchTexts.cost(micros)}
    </small>
  );
}

function EventNames({ label, events }: { label: string; events: readonly EventType[] }): JSX.Element | null {
  if (events.length === 0) return null;
  return (
    <p class="note">
      <span class="caption">{label}</span> {events.map(({ name }) => plainName(name)).join(', ')}
    </p>
  );
}
