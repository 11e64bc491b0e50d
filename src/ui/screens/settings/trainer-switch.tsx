import type { JSX } from 'preact';
import { texts } from '../../../locales/en/core';
import { changeSettings, settings } from '../../stores/saves';
import { Switch } from '../../widgets/choice';

export function TrainerSwitch(): JSX.Element {
  return (
    <Switch
      label={texts.settingNames.trainer}
      help={texts.trainerHelp}
      value={settings.value.trainer}
      onChange={(trainer) => changeSettings({ trainer })}
    />
  );
}
