import type { JSX } from 'preact';
import type { Settings } from '../../../formats/settings/settings';
import { texts } from '../../../locales/en/core';
import { settingsTexts } from '../../../locales/en/settings-screen';
import { speaker } from '../../stores/player-host';
import { changeSettings, settings } from '../../stores/saves';
import { Choice, optionsOf, Switch } from '../../widgets/choice';
import { SettingSwitch } from './setting-choice';
import { SettingField } from './setting-field';

const heardAs =
  (sample: 'music' | 'effects') =>
  (changes: Partial<Settings>): void => {
    changeSettings(changes);
    speaker.playSample(sample);
  };

export function SoundFields(): JSX.Element {
  const { muted, musicVolume, effectsVolume, instrument } = settings.value;
  const names = texts.settingNames;
  const turn = (isOn: boolean): void => {
    changeSettings({ muted: !isOn });
    speaker.wake();
  };
  return (
    <>
      <Switch label={names.muted} value={!muted} onChange={turn} />
      <SettingField name="effectsVolume" value={effectsVolume} onChange={heardAs('effects')} />
      <SettingField name="musicVolume" value={musicVolume} onChange={heardAs('music')} />
      <SettingSwitch name="musicMode" help={settingsTexts.sound.musicModeHelp} />
      <Choice
        label={names.instrument}
        options={optionsOf(settingsTexts.sound.instruments)}
        value={instrument}
        onChange={(chosen) => heardAs('music')({ instrument: chosen })}
      />
    </>
  );
}
