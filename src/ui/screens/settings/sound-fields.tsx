import type { JSX } from 'preact';
import type { Settings } from '../../../formats/settings';
import { Choice, optionsOf, Switch } from '../../parts/choice';
import { SettingField } from '../../parts/number-field';
import { playSample, wakeSpeaker } from '../../sounds/speaker';
import { changeSettings, settings } from '../../state/saves';
import { settingsTexts } from '../../texts/settings-texts';
import { texts } from '../../texts/texts';

const heardAs =
  (sample: 'music' | 'effects') =>
  (changes: Partial<Settings>): void => {
    changeSettings(changes);
    playSample(sample);
  };

export function SoundFields(): JSX.Element {
  const { muted, musicMode, musicVolume, effectsVolume, instrument } = settings.value;
  const names = texts.settingNames;
  const turn = (isOn: boolean): void => {
    changeSettings({ muted: !isOn });
    wakeSpeaker();
  };
  return (
    <>
      <Switch label={names.muted} value={!muted} onChange={turn} />
      <SettingField name="effectsVolume" value={effectsVolume} onChange={heardAs('effects')} />
      <SettingField name="musicVolume" value={musicVolume} onChange={heardAs('music')} />
      <Switch
        label={names.musicMode}
        help={settingsTexts.sound.musicModeHelp}
        value={musicMode}
        onChange={(isOn) => changeSettings({ musicMode: isOn })}
      />
      <Choice
        label={names.instrument}
        options={optionsOf(settingsTexts.sound.instruments)}
        value={instrument}
        onChange={(chosen) => heardAs('music')({ instrument: chosen })}
      />
    </>
  );
}
