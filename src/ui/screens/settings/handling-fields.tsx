import type { JSX } from 'preact';
import { HANDLING_PRESETS } from '../../../components/handling';
import { settingsTexts } from '../../../locales/en/settings-screen';
import { ask } from '../../stores/overlays';
import { changeSettings, settings } from '../../stores/saves';
import { Choice, optionsOf } from '../../widgets/choice';
import { SettingChoice, SettingSwitch } from './setting-choice';
import { SettingField } from './setting-field';

const PRESET_FIELDS = ['dasMs', 'arrMs', 'softDropFactor'] as const;
const OTHER_FIELDS = ['dasCutMs', 'lockGuardMs', 'bounceGuardMs'] as const;

export function HandlingFields(): JSX.Element {
  const current = settings.value;
  const presets = optionsOf(settingsTexts.presets);
  const matching = presets.find(([preset]) =>
    PRESET_FIELDS.every((name) => HANDLING_PRESETS[preset][name] === current[name]),
  );
  const choose = async (preset: keyof typeof HANDLING_PRESETS): Promise<void> => {
    const isAllowed = matching ?? (await ask(settingsTexts.presetQuestion));
    // Even with no change, so that the button that was pressed comes up again.
    changeSettings(isAllowed ? HANDLING_PRESETS[preset] : {});
  };

  return (
    <>
      <Choice
        label={settingsTexts.preset}
        options={presets}
        value={matching?.[0]}
        onChange={(preset) => preset && void choose(preset)}
      />
      {[...PRESET_FIELDS, ...OTHER_FIELDS].map((name) => (
        <SettingField key={name} name={name} value={current[name]} onChange={changeSettings} />
      ))}
      <SettingChoice name="oppositeKey" help={settingsTexts.oppositeKeyHelp} labels={settingsTexts.oppositeKey} />
      <SettingSwitch name="findGaps" help={settingsTexts.findGapsHelp} />
      <SettingSwitch name="keysAtSpawn" help={settingsTexts.keysAtSpawnHelp} />
      <SettingSwitch name="ghost" />
    </>
  );
}
