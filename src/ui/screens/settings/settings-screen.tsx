import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_SETTINGS, handlingOf, type Settings } from '../../../formats/settings';
import { deviceInUse } from '../../devices/device-in-use';
import { gamepadName } from '../../devices/gamepad';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { Button } from '../../parts/button';
import { Choice, optionsOf } from '../../parts/choice';
import { KeyGuide } from '../../parts/key-guide';
import { Steering } from '../../parts/keys';
import { SettingField } from '../../parts/number-field';
import { ACTIONS } from '../../../rules/actions';
import { showMenu } from '../../state/route';
import { changeSettings, settings } from '../../state/saves';
import { texts } from '../../texts/en';
import { BindingDialog, type BindingRequest } from './binding-dialog';
import { BindingList } from './binding-list';
import { HandlingFields } from './handling-fields';
import { SavesFields } from './saves-fields';
import { TryOut } from './try-out';

type Section = keyof typeof texts.settings.sections;

const { ghost, keys, buttons, deadZone, touch } = DEFAULT_SETTINGS;
const DEFAULTS: Partial<Record<Section, Partial<Settings>>> = {
  handling: { ...handlingOf(DEFAULT_SETTINGS), ghost },
  keyboard: { keys },
  gamepad: { buttons, deadZone },
  touch: { touch },
};

export function SettingsScreen(): JSX.Element {
  const [section, setSection] = useState<Section>(deviceInUse.peek() === 'touch' ? 'touch' : 'handling');
  const [request, setRequest] = useState<BindingRequest | null>(null);
  const defaults = DEFAULTS[section];
  useScreenKeys({ Escape: showMenu });

  return (
    <>
      <main class="page settings" inert={request !== null}>
        <section class="card">
          <h1>{texts.settings.title}</h1>
          <Choice
            look="tabs"
            label={texts.settings.section}
            options={optionsOf(texts.settings.sections)}
            value={section}
            onChange={setSection}
          />
          <div class="fields">
            <Fields section={section} onAdd={setRequest} />
          </div>
          <div class="actions">
            {defaults && <Button label={texts.settings.reset} onPress={() => changeSettings(defaults)} />}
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
    case 'saves':
      return <SavesFields />;
    case 'keyboard':
      return (
        <>
          <p class="note">{texts.settings.keysByPosition}</p>
          <BindingList device="keys" onAdd={onAdd} />
        </>
      );
    case 'gamepad':
      return (
        <>
          <p class="note">
            {gamepadName.value === null ? texts.settings.noGamepad : texts.settings.connected(gamepadName.value)}
            <br />
            {texts.settings.menusByGamepad}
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
            options={optionsOf(texts.settings.touch)}
            value={settings.value.touch}
            onChange={(value) => changeSettings({ touch: value })}
          />
          <KeyGuide actions={ACTIONS} device="touch" />
        </>
      );
  }
}
