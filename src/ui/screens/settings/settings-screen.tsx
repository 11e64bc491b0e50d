import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { HANDLING_PARAMS } from '../../../components/handling';
import { DEFAULT_SETTINGS, type SettingName } from '../../../formats/settings/settings';
import { texts } from '../../../locales/en/core';
import { settingsTexts } from '../../../locales/en/settings-screen';
import { KeyGuide } from '../../../player/hud/key-guide';

import { BackButton } from '../../route/back-button';
import { goUp, settingsSection } from '../../route/route';
import { reportLoadFailure } from '../../stores/notices';
import { ask } from '../../stores/overlays';
import { devices } from '../../stores/player-host';
import { changeSettings, settings } from '../../stores/saves';
import { useLoaded } from '../../stores/use-loaded';
import { Button } from '../../widgets/button';
import { Choice, optionsOf } from '../../widgets/choice';
import { Steering } from '../../widgets/shortcut';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { BindingDialog, BindingList, type BindingRequest } from './bindings';
import { catalogueKeys } from './catalogue-keys';
import { DisplayFields } from './display-fields';
import { HandlingFields } from './handling-fields';
import { SavesFields } from './saves-fields';
import { SettingChoice } from './setting-choice';
import { SettingField } from './setting-field';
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
  display: ['effects', 'motion', 'contrast', 'palette', 'pieceColors', 'patterns'],
};

async function reset(section: Section, names: readonly SettingName[]): Promise<void> {
  if (await ask(settingsTexts.resetQuestion(settingsTexts.sections[section])))
    changeSettings(Object.fromEntries(names.map((name) => [name, DEFAULT_SETTINGS[name]])));
}

function Skins(): JSX.Element | null {
  const loaded = useLoaded('', () => import('./media-fields').catch(reportLoadFailure));
  return loaded ? <loaded.MediaFields /> : null;
}

export const openSettings = (): JSX.Element => <SettingsScreen />;

function SettingsScreen(): JSX.Element {
  const [usualSection] = useState<Section>(devices.inUse.peek() === 'touch' ? 'touch' : 'handling');
  const section = (settingsSection.value as Section | null) ?? usualSection;
  // It is kept only over a reload.
  useLayoutEffect(() => () => void (settingsSection.value = null), []);
  const [request, setRequest] = useState<BindingRequest | null>(null);
  const resettable = RESETS[section];
  useScreenKeys({ Escape: goUp });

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
            onChange={(chosen) => (settingsSection.value = chosen)}
          />
          <div class="fields">
            <Fields section={section} onAdd={setRequest} />
          </div>
          <div class="actions">
            {resettable && <Button label={settingsTexts.reset} onPress={() => void reset(section, resettable)} />}
            <BackButton />
          </div>
        </section>
        <TryOut />
        <Steering hasChoices />
      </main>
      {request && <BindingDialog {...request} onClose={() => setRequest(null)} />}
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
    case 'skins':
      return <Skins />;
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
            {devices.gamepads.name.value === null
              ? settingsTexts.noGamepad
              : settingsTexts.connected(devices.gamepads.name.value)}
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
          <SettingChoice name="touch" labels={settingsTexts.touch} />
          <KeyGuide keys={catalogueKeys()} device="touch" />
        </>
      );
  }
}
