import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { HANDLING_PARAMS } from '../../../components/handling';
import { DEFAULT_SETTINGS, type SettingName } from '../../../formats/settings';
import { deviceInUse } from '../../devices/device-in-use';
import { gamepadName } from '../../devices/gamepad';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { Button } from '../../parts/button';
import { Choice, optionsOf } from '../../parts/choice';
import { KeyGuide } from '../../parts/key-guide';
import { Steering } from '../../parts/keys';
import { SettingField } from '../../parts/number-field';
import { ACTIONS } from '../../../rules/actions';
import { ask } from '../../state/overlays';
import { showMenu } from '../../state/route';
import { changeSettings, settings } from '../../state/saves';
import { settingsTexts } from '../../texts/settings-texts';
import { texts } from '../../texts/texts';
import { BindingDialog, type BindingRequest } from './binding-dialog';
import { BindingList } from './binding-list';
import { DisplayFields } from './display-fields';
import { HandlingFields } from './handling-fields';
import { SavesFields } from './saves-fields';
import { SoundFields } from './sound-fields';
import { TryOut } from './try-out';

type Section = keyof typeof settingsTexts.sections;

/** The settings that a section's reset brings back. The language is never one of them. */
const RESETS: Partial<Record<Section, readonly SettingName[]>> = {
  handling: [...(Object.keys(HANDLING_PARAMS) as SettingName[]), 'ghost'],
  keyboard: ['keys'],
  gamepad: ['buttons', 'deadZone'],
  touch: ['touch'],
  sound: ['muted', 'musicMode', 'musicVolume', 'effectsVolume', 'instrument'],
  display: ['effects', 'motion', 'contrast', 'palette', 'patterns'],
};

async function reset(section: Section, names: readonly SettingName[]): Promise<void> {
  if (await ask(settingsTexts.resetQuestion(settingsTexts.sections[section])))
    changeSettings(Object.fromEntries(names.map((name) => [name, DEFAULT_SETTINGS[name]])));
}

export function SettingsScreen(): JSX.Element {
  const [section, setSection] = useState<Section>(deviceInUse.peek() === 'touch' ? 'touch' : 'handling');
  const [request, setRequest] = useState<BindingRequest | null>(null);
  const resettable = RESETS[section];
  useScreenKeys({ Escape: showMenu });

  return (
    <>
      <main class="page settings" inert={request !== null}>
        <section class="card">
          <h1>{texts.settings}</h1>
          <Choice
            look="tabs"
            label={settingsTexts.section}
            options={optionsOf(settingsTexts.sections)}
            value={section}
            onChange={setSection}
          />
          <div class="fields">
            <Fields section={section} onAdd={setRequest} />
          </div>
          <div class="actions">
            {resettable && <Button label={settingsTexts.reset} onPress={() => void reset(section, resettable)} />}
            <Button label={texts.toMenu} shortcut="Escape" onPress={showMenu} />
          </div>
        </section>
        <TryOut />
        <Steering hasChoices />
      </main>
      {request && <BindingDialog request={request} onClose={() => setRequest(null)} />}
    </>
  );
}

function Fields({ section, onAdd }: { section: Section; onAdd: (request: BindingRequest) => void }): JSX.Element {
  switch (section) {
    case 'handling':
      return <HandlingFields />;
    case 'sound':
      return <SoundFields />;
    case 'display':
      return <DisplayFields />;
    case 'saves':
      return <SavesFields />;
    case 'keyboard':
      return (
        <>
          <p class="note">{settingsTexts.keysByPosition}</p>
          <BindingList device="keys" onAdd={onAdd} />
        </>
      );
    case 'gamepad':
      return (
        <>
          <p class="note">
            {gamepadName.value === null ? settingsTexts.noGamepad : settingsTexts.connected(gamepadName.value)}
            <br />
            {settingsTexts.menusByGamepad}
          </p>
          <SettingField name="deadZone" value={settings.value.deadZone} onChange={changeSettings} />
          <BindingList device="buttons" onAdd={onAdd} />
        </>
      );
    case 'touch':
      return (
        <>
          <Choice
            label={texts.settingNames.touch}
            options={optionsOf(settingsTexts.touch)}
            value={settings.value.touch}
            onChange={(value) => changeSettings({ touch: value })}
          />
          <KeyGuide actions={ACTIONS} device="touch" />
        </>
      );
  }
}
