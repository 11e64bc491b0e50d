import type { JSX } from 'preact';
import type { SettingName, Settings } from '../../../formats/settings/settings';
import { texts } from '../../../locales/en/core';
import { changeSettings, settings } from '../../stores/saves';
import { Choice, optionsOf, Switch, type ChoiceProps } from '../../widgets/choice';

type NameOf<Value> = { [Name in SettingName]: Settings[Name] extends Value ? Name : never }[SettingName];

interface SettingProps<Value> {
  readonly name: NameOf<Value>;
  readonly help?: string;
}

/** What shows a setting in a field, and changes it. */
function fieldOf<Value>({ name, help }: SettingProps<Value>): Omit<ChoiceProps<Value>, 'options'> {
  const onChange = (value: Value): void => changeSettings({ [name]: value });
  return { label: texts.settingNames[name], help, value: settings.value[name] as Value, onChange };
}

export const SettingSwitch = (props: SettingProps<boolean>): JSX.Element => <Switch {...fieldOf(props)} />;

/** `labels` are those of its values. */
export function SettingChoice(props: SettingProps<string> & { labels: Readonly<Record<string, string>> }): JSX.Element {
  return <Choice {...fieldOf(props)} options={optionsOf(props.labels)} />;
}
