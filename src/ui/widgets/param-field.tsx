import type { JSX } from 'preact';
import { Well } from '../../components/resources';
import type { Param, ParamValue } from '../../engine/params';
import { say } from '../../locales/chosen-language';
import { BoardField } from './board-field';
import { Choice, Switch } from './choice';
import { NumberField } from './number-field';
import { TextField } from './text-field';

interface ParamFieldProps {
  readonly label: string;
  readonly help?: string;
  readonly param: Param;
  readonly value: ParamValue;
  /** That of the well, for a board. */
  readonly width?: number;
  readonly onChange: (value: ParamValue) => unknown;
}

/** The control that a parameter's declaration calls for. */
export function ParamField({ label, help, param, value, width, onChange }: ParamFieldProps): JSX.Element {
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
  if ('maxLength' in param) return <TextField {...shared} value={String(value)} most={param.maxLength} />;
  if ('isBoard' in param) {
    const rows = String(value).split('/').filter(Boolean);
    return (
      <div class="text-field">
        <span class="caption">{label}</span> <small>{help}</small>
        <BoardField
          {...{ label, rows }}
          width={width ?? rows.at(0)?.length ?? Well.create().width}
          onChange={(drawn) => onChange(drawn.join('/'))}
        />
      </div>
    );
  }
  if ('min' in param)
    return <NumberField {...shared} param={param} value={typeof value === 'boolean' ? param.default : value} />;
  return <Switch {...shared} value={value === true} />;
}
