import type { JSX } from 'preact';
import type { Param, ParamValue } from '../../engine/params';
import { say } from '../../locales/chosen-language';
import { Choice, Switch } from './choice';
import { NumberField } from './number-field';

interface ParamFieldProps {
  readonly label: string;
  readonly help?: string;
  readonly param: Param;
  readonly value: ParamValue;
  readonly onChange: (value: ParamValue) => unknown;
}

/** The control that a parameter's declaration calls for. */
export function ParamField({ label, help, param, value, onChange }: ParamFieldProps): JSX.Element {
  const shared = { label, help, onChange };
  if ('choices' in param)
    return (
      <Choice
        {...shared}
        help={say(param.explain?.(String(value)) ?? '') || help}
        options={param.choices.map((choice) => [choice, choice])}
        value={String(value)}
      />
    );
  if ('min' in param)
    return <NumberField {...shared} param={param} value={typeof value === 'boolean' ? param.default : value} />;
  return <Switch {...shared} value={value === true} />;
}
