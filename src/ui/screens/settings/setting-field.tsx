import type { JSX } from 'preact';
import { NUMBER_SETTINGS, type Settings } from '../../../formats/settings/settings';
import { texts } from '../../../locales/en/core';
import { settingsTexts } from '../../../locales/en/settings-screen';
import { NumberField } from '../../widgets/number-field';

interface SettingFieldProps {
  readonly name: keyof typeof NUMBER_SETTINGS;
  readonly value: number | 'instant';
  readonly onChange: (changes: Partial<Settings>) => void;
}

export function SettingField({ name, value, onChange }: SettingFieldProps): JSX.Element {
  return (
    <NumberField
      label={texts.settingNames[name]}
      help={settingsTexts.settingHelp[name]}
      param={NUMBER_SETTINGS[name]}
      value={value}
      showsFrames
      onChange={(next) => onChange({ [name]: next })}
    />
  );
}
