import type { JSX } from 'preact';
import { BAND_LIMITS } from '../../../geometry/tables/record-bands';
import { texts } from '../../../locales/en/core';
import { settingsTexts } from '../../../locales/en/settings-screen';
import { LANGUAGES } from '../../../locales/languages';
import { PieceArt } from '../../../player/hud/piece-art';
import { changeSettings, settings } from '../../stores/saves';
import { Choice, optionsOf, Switch } from '../../widgets/choice';
import { PieceColors } from './piece-colors';

/** What its own speakers call a language. */
function nameOfLanguage(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

export function DisplayFields(): JSX.Element {
  const { settingNames } = texts;
  const languages = Object.fromEntries(LANGUAGES.map((language) => [language, nameOfLanguage(language)]));
  const looks = { ...settingsTexts.looks, language: { ...settingsTexts.looks.language, ...languages } };
  const choice = (name: 'language' | 'effects' | 'palette' | 'contrast' | 'motion', help?: string): JSX.Element => (
    <Choice
      label={settingNames[name]}
      help={help}
      options={optionsOf<string>(looks[name])}
      value={settings.value[name]}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
  return (
    <>
      {choice('language')}
      {choice('effects')}
      {choice('motion')}
      {choice('contrast')}
      {choice('palette', looks.paletteHelp)}
      <Switch
        label={settingNames.patterns}
        help={looks.patternsHelp}
        value={settings.value.patterns}
        onChange={(patterns) => changeSettings({ patterns })}
      />
      <PieceColors />
      <div class="swatches" aria-hidden="true">
        <small class="note">{looks.recordColors}</small>
        {[0, ...BAND_LIMITS].map((_, index) => (
          <PieceArt letter="O" band={index + 1} />
        ))}
      </div>
    </>
  );
}
