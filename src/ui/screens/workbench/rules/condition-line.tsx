import type { JSX } from 'preact';
import type { Condition } from '../../../../rulesets/rule/rule';
import { isUsualValue, SPIN_NAMES } from '../../../../rulesets/rule/values';
import { workbenchTexts } from '../../../../locales/en/workbench';
import { BoardField } from '../../../widgets/board-field';
import { optionsOf } from '../../../widgets/choice';
import type { RuleScope } from '../list-edits';
import { conditionOn } from './rule-edits';
import { Menu, NumberBox, SmallButton, STACK, ValueMenu } from './rule-fields';
import { SIGNS, wordValue } from './rule-words';

interface ConditionLineProps {
  readonly condition: Condition;
  readonly scope: RuleScope;
  readonly onChange: (condition: Condition) => boolean;
}

export function ConditionLine({ condition, scope: { well, vocabulary }, onChange }: ConditionLineProps): JSX.Element {
  const words = workbenchTexts.rules;
  const { value, is, to } = condition;
  if (typeof to === 'object')
    return (
      <>
        <ValueMenu
          label={words.value}
          value={STACK}
          vocabulary={vocabulary}
          onChange={(next) => onChange(conditionOn(next, well, condition))}
        />
        <Menu
          label={words.comparison}
          value={is}
          options={optionsOf(words.stackSigns)}
          onChange={(next) => onChange({ ...condition, is: next as Condition['is'] })}
        />
        <BoardField
          label={words.comparedTo}
          rows={to}
          width={well.width}
          onChange={(rows) => onChange({ ...condition, to: rows })}
        />
      </>
    );
  const choices = value === 'spin' ? SPIN_NAMES : value === 'piece' ? Array.from(well.pieces) : null;
  const isChance = value === 'chance' && is === '<';
  const setTo = (next: number | string): boolean => onChange({ value, is, to: next });
  const isValue =
    typeof to === 'string' &&
    (isUsualValue(to) || vocabulary.counters.includes(to) || vocabulary.stats.some(({ name }) => name === to));
  return (
    <>
      <ValueMenu
        label={words.value}
        value={value}
        vocabulary={vocabulary}
        onChange={(next) => onChange(conditionOn(next, well, condition))}
      />
      {!isChance && (
        <Menu
          label={words.comparison}
          value={is}
          options={optionsOf(SIGNS).slice(0, choices ? 2 : undefined)}
          onChange={(next) => onChange({ ...condition, is: next as Condition['is'] })}
        />
      )}
      {choices ? (
        <Menu
          label={words.comparedTo}
          value={String(to)}
          options={choices.map((choice) => [choice, wordValue(value, choice)])}
          onChange={setTo}
        />
      ) : isValue ? (
        <>
          <ValueMenu label={words.comparedTo} value={to} vocabulary={vocabulary} onlyNumbers onChange={setTo} />
          <SmallButton label={words.useNumber} onPress={() => setTo(1)} />
        </>
      ) : (
        <>
          <NumberBox label={words.comparedTo} value={to} onChange={setTo} />
          {!isChance && (
            <SmallButton
              label={words.useValue}
              onPress={() => setTo(vocabulary.counters.find((name) => name !== value) ?? 'lines')}
            />
          )}
        </>
      )}
      {isChance && '%'}
    </>
  );
}
