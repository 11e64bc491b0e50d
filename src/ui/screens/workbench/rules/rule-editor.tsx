import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isSame } from '../../../../formats/reading/is-same';
import { say } from '../../../../locales/chosen-language';
import { workbenchTexts } from '../../../../locales/en/workbench';
import { RULE_NUMBERS } from '../../../../rulesets/rule/check-rule';
import { TRIGGERS, type RuleAction, type RuleBody } from '../../../../rulesets/rule/rule';
import { asWritten } from '../../../../rulesets/rule/rule-presentation';
import { CopyButton } from '../../../files/copy-button';
import { labels } from '../../../stores/player-host';
import { Button } from '../../../widgets/button';
import { useAttempt, Warning } from '../../../widgets/refusal';
import type { ListDraft, RuleScope } from '../list-edits';
import { ActionLine } from './action-line';
import { ConditionLine } from './condition-line';
import { codeOf } from './rule-code';
import {
  changeRule,
  conditionOn,
  freeKeys,
  newAction,
  renameCounter,
  renameRule,
  withCounterRenamed,
  withTrigger,
} from './rule-edits';
import { AmountField, Box, Menu, SmallButton } from './rule-fields';
import { triggerName } from './rule-words';

interface RuleEditorProps {
  readonly list: ListDraft;
  readonly scope: RuleScope;
  readonly name: string;
  readonly rule: RuleBody;
  readonly onRenamed: (name: string) => void;
}

const showCode = (code: HTMLElement | null): void => code?.scrollIntoView({ block: 'nearest' });

/** A rule as a sentence of menus. Each change is checked, and takes effect at once. */
export function RuleEditor({ list, scope, name, rule, onRenamed }: RuleEditorProps): JSX.Element {
  const words = workbenchTexts.rules;
  const { when, seconds = 0, key = '', label = '', every = 1, if: conditions = [], then } = rule;
  const counters = scope.vocabulary.counters.filter((counter) => !isSame(withCounterRenamed(rule, counter, ''), rule));
  const root = useRef<HTMLDivElement>(null);
  const [refusal, attempt] = useAttempt(rule);
  const [showsCode, setShowsCode] = useState(false);
  const focusNext = useRef('');
  useLayoutEffect(() => {
    if (focusNext.current) [...(root.current?.querySelectorAll<HTMLElement>(focusNext.current) ?? [])].at(-1)?.focus();
    focusNext.current = '';
  });

  const change = (changes: object, focus = ''): boolean => {
    focusNext.current = focus;
    return attempt(() => changeRule(list, name, { ...rule, ...changes }));
  };
  const named = (names: readonly string[]): [string, string][] => names.map((each) => [each, triggerName(each)]);

  return (
    <div ref={root} class="rule-editor">
      <Clause heading={words.when}>
        <div class="line">
          <Menu
            label={words.when}
            value={when}
            options={named(Object.keys(TRIGGERS))}
            groups={[[words.otherEvents, named(scope.vocabulary.events)]]}
            onChange={(next) => attempt(() => changeRule(list, name, withTrigger(list, rule, next)))}
          />
          {when === 'time' && (
            <span class="part">
              <AmountField
                label={words.seconds}
                value={seconds}
                usual={RULE_NUMBERS.seconds.default}
                vocabulary={scope.vocabulary}
                onChange={(next) => change({ seconds: next })}
              />
            </span>
          )}
          {when === 'key' && (
            <>
              <Menu
                label={words.key}
                value={key}
                options={[key, ...freeKeys(list)].filter(Boolean).map((code) => [code, labels.key(code)])}
                onChange={(next) => change({ key: next })}
              />
              <Box
                label={words.keyLabel}
                placeholder={words.keyLabel}
                value={say(asWritten(label))}
                onChange={(typed) => change({ label: typed.trim() || undefined })}
              />
            </>
          )}
        </div>
        {when === 'start' && <p class="note">{words.startRestarts}</p>}
      </Clause>
      {when !== 'start' && (
        <Clause heading={words.every}>
          <div class="line">
            <AmountField
              label={words.everyHelp}
              value={every}
              usual={1}
              vocabulary={scope.vocabulary}
              onChange={(next) => change({ every: next })}
            />
            <span class="note">{words.times}</span>
          </div>
        </Clause>
      )}
      <Clause heading={words.if}>
        {conditions.map((condition, place) => (
          <Line
            key={place}
            class="condition"
            removal={words.removeCondition}
            onRemove={() => change({ if: conditions.toSpliced(place, 1) }, '.add-condition')}
          >
            <ConditionLine
              {...{ condition, scope }}
              onChange={(next) => change({ if: conditions.with(place, next) })}
            />
          </Line>
        ))}
        <button
          type="button"
          class="add-condition"
          onClick={() =>
            change(
              { if: [...conditions, conditionOn(when === 'clear' ? 'cleared' : 'lines', scope.well)] },
              '.condition select:first-child',
            )
          }
        >
          + {words.addCondition}
        </button>
      </Clause>
      <Clause heading={words.then}>
        {then.map((action, place) => (
          <Line
            key={place}
            class="action"
            removal={words.removeAction}
            onRemove={then.length > 1 ? () => change({ then: then.toSpliced(place, 1) }, '.add-action') : undefined}
          >
            <ActionLine
              {...{ action, scope }}
              onChange={(next) => change({ then: then.with(place, next as RuleAction) })}
            />
          </Line>
        ))}
        <button
          type="button"
          class="add-action"
          onClick={() => change({ then: [...then, newAction('say', scope)] }, '.action .line > select:first-child')}
        >
          + {words.addAction}
        </button>
      </Clause>
      <Clause heading={words.name}>
        <div class="line">
          <Box
            label={words.name}
            value={name}
            onChange={(typed) => attempt(() => onRenamed(renameRule(list, name, typed)))}
          />
        </div>
        {counters.length > 0 && (
          <div class="line">
            <span class="note">{words.counters}</span>
            {counters.map((counter, place) => (
              <Box
                key={place}
                label={words.rename(counter)}
                value={counter}
                onChange={(typed) => attempt(() => renameCounter(list, counter, typed.trim()))}
              />
            ))}
            <span class="note">{words.renameHelp}</span>
          </div>
        )}
      </Clause>
      <Warning text={refusal} scrolls />
      <Button label={showsCode ? words.hideCode : words.showCode} onPress={() => setShowsCode(!showsCode)} />
      {showsCode && (
        <>
          <pre tabindex={0} ref={showCode}>
            {codeOf(name, rule)}
          </pre>
          <CopyButton label={words.copyCode} text={() => codeOf(name, rule)} whyNot="" />
        </>
      )}
    </div>
  );
}

function Clause({ heading, children }: { heading: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="clause" role="group" aria-label={heading}>
      <span class="caption">{heading}</span>
      <div>{children}</div>
    </div>
  );
}

function Line({
  removal,
  onRemove,
  children,
  ...rest
}: {
  class: string;
  removal: string;
  onRemove?: () => unknown;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div {...rest}>
      <div class="line">{children}</div>
      {onRemove && <SmallButton label={removal} sign="×" onPress={onRemove} />}
    </div>
  );
}
