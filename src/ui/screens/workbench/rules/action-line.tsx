import type { JSX } from 'preact';
import { findParam } from '../../../../engine/other-systems';
import type { ParamValue } from '../../../../engine/params';
import type { Words } from '../../../../engine/presentation/words';
import type { Rows } from '../../../../entities/boards';
import { withoutSeparators } from '../../../../formats/typed-board/typed-supply';
import { say } from '../../../../locales/chosen-language';
import { texts } from '../../../../locales/en/core';
import { levelTexts } from '../../../../locales/en/levels';
import { workbenchTexts } from '../../../../locales/en/workbench';
import { isPattern, readPattern, type Pattern } from '../../../../pieces/pattern';
import { fitsWell, kindOfAction, namesValue, type Field } from '../../../../rulesets/rule/actions';
import type { Amount, RuleAction } from '../../../../rulesets/rule/rule';
import { asWritten } from '../../../../rulesets/rule/rule-presentation';
import { BoardField } from '../../../widgets/board-field';
import { optionsOf } from '../../../widgets/choice';
import { ParamField } from '../../../widgets/param-field';
import type { RuleScope } from '../list-edits';
import { newAction, paramsFor } from './rule-edits';
import { AmountField, Box, Menu, SmallButton } from './rule-fields';

interface ActionLineProps {
  readonly action: RuleAction;
  readonly scope: RuleScope;
  readonly onChange: (action: object) => boolean;
}

const queuesIn = ({ count, length }: Pattern): string => levelTexts.blocks.queues(count, length);

export function ActionLine(props: ActionLineProps): JSX.Element {
  const { action, scope, onChange } = props;
  const words = workbenchTexts.rules;
  const [, , ...names] = words.actions[action.do];
  return (
    <>
      <Menu
        label={words.action}
        value={action.do}
        options={Object.entries(words.actions).map(([kind, [name]]) => [kind, name])}
        onChange={(kind) => onChange(newAction(kind as RuleAction['do'], scope))}
      />
      {Object.entries<Field>(kindOfAction(action).fields).map(([key, field], place) => (
        <span key={`${action.do} ${key}`} class="part" data-field={typeof field === 'string' ? field : 'amount'}>
          {!['setting', 'board', 'unit'].includes(field as string) && <small aria-hidden="true">{names[place]}</small>}
          <ActionField {...props} name={key} label={names[place]} field={field} />
        </span>
      ))}
      {action.do === 'next' && isPattern(action.pieces) && fitsWell(action.pieces, scope.well) && (
        <small class="note">{queuesIn(readPattern(action.pieces, scope.well.pieces))}</small>
      )}
      {action.do === 'say' && <small class="note">{words.gapHelp}</small>}
    </>
  );
}

function ActionField({
  action,
  scope,
  onChange,
  name,
  label,
  field,
}: ActionLineProps & { name: string; label: string; field: Field }): JSX.Element | null {
  const words = workbenchTexts.rules;
  const { list, well, vocabulary } = scope;
  const value = (action as Partial<Record<string, ParamValue | Words>>)[name];
  const set = (next: unknown): boolean => onChange({ ...action, [name]: next });
  const menuOf = (options: readonly string[], choose: (option: string) => unknown = set): JSX.Element => (
    <Menu label={label} value={value as string} options={options.map((option) => [option, option])} onChange={choose} />
  );
  const boxOf = (
    read: (typed: string) => unknown,
    more?: { placeholder?: string; suggestions?: readonly string[] },
  ): JSX.Element => (
    <Box
      label={label}
      value={say(asWritten((value ?? '') as Words))}
      onChange={(typed) => set(read(typed.trim()))}
      {...more}
    />
  );

  const cased = (letter: string): string => (well.pieces.includes(letter) ? letter : letter.toUpperCase());
  const amountOf = (usual: number, change = set): JSX.Element => (
    <AmountField {...{ label, usual, vocabulary }} value={value as Amount | undefined} onChange={change} />
  );

  switch (field) {
    case 'counter':
      return boxOf(String, { suggestions: vocabulary.counters });
    case 'text':
      return boxOf(String);
    case 'label':
      return boxOf((typed) => typed || undefined, { placeholder: 'counter' in action ? action.counter : '' });
    case 'notes':
      return boxOf((typed) => typed.replace(/[\s,]+/g, ' ').replace(/(^| )[a-g]/g, (note) => note.toUpperCase()));
    case 'pieces':
      return boxOf((typed) =>
        isPattern(typed)
          ? typed.replace(/(?<![*\]])p|[iotjlsz]/g, cased)
          : withoutSeparators(typed).replace(/./g, cased),
      );
    case 'max':
      return amountOf(0, (max) => set(max || undefined));
    case 'board':
      return <BoardField label={label} rows={value as unknown as Rows} width={well.width} onChange={set} />;
    case 'item':
      return boxOf(String);
    case 'unit':
      return <Menu label={label} value={value as string} options={optionsOf(words.units)} onChange={set} />;
    case 'system':
      return menuOf(vocabulary.systems);
    case 'switch':
      return (
        <Menu
          label={label}
          value={String(value === true)}
          options={optionsOf({ true: texts.on, false: texts.off })}
          onChange={(on) => set(on === 'true')}
        />
      );
    case 'param':
      return menuOf(paramsFor(action.do, scope), (param) =>
        onChange({ ...action, param, ...(action.do === 'tune' && { to: findParam(list, param)?.value }) }),
      );
    case 'setting': {
      const declared = 'param' in action && findParam(list, action.param)?.declared;
      if (!declared) return null;
      if (namesValue(declared, value as ParamValue)) return amountOf(Number(declared.default));
      return (
        <>
          <ParamField
            label={label}
            help={say(declared.description ?? '')}
            param={declared}
            value={value as ParamValue}
            width={well.width}
            onChange={set}
          />
          {'min' in declared && <SmallButton label={words.useValue} onPress={() => set('level')} />}
        </>
      );
    }
    default:
      return amountOf(field.default);
  }
}
