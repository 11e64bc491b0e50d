import type { JSX } from 'preact';
import { BAND_LIMITS } from '../../../geometry/tables/record-bands';
import { settingsTexts } from '../../../locales/en/settings-screen';
import { LANGUAGES } from '../../../locales/languages';
import { PieceArt } from '../../../player/hud/piece-art';
import { PieceColors } from './piece-colors';
import { SettingChoice, SettingSwitch } from './setting-choice';

/** What its own speakers call a language. */
function nameOfLanguage(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

export function DisplayFields(): JSX.Element {
  const { looks } = settingsTexts;
  const languages = Object.fromEntries(LANGUAGES.map((language) => [language, nameOfLanguage(language)]));
  return (
    <>
      <SettingChoice name="language" labels={{ ...looks.language, ...languages }} />
      <SettingChoice name="effects" labels={looks.effects} />
      <SettingChoice name="motion" labels={looks.motion} />
      <SettingChoice name="contrast" labels={looks.contrast} />
      <SettingChoice name="palette" help={looks.paletteHelp} labels={looks.palette} />
      <SettingSwitch name="patterns" help={looks.patternsHelp} />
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
