import { afterEach, expect, test } from 'vitest';
import { readAnyFile } from '../../src/formats/any-file';
import { shippedRulesets } from '../../src/game/tuning';
import { PEG_SYSTEMS } from '../../src/rulesets/peg-catalogue';
import { say } from '../../src/ui/i18n/declared';
import { FINNISH } from '../../src/ui/i18n/fi/translation';
import { formatDate, formatNumber, formatTime } from '../../src/ui/i18n/format';
import { chooseLocale, translation } from '../../src/ui/i18n/language';
import { locale } from '../../src/ui/i18n/locale';
import { reasonOf } from '../../src/ui/i18n/reason';
import { texts } from '../../src/ui/i18n/texts';
import { fixture } from '../support/fixtures';
import { SHIPPED_MODES, SHIPPED_SYSTEMS } from '../support/shipped';

function speakFinnish() {
  translation.value = FINNISH;
  locale.value = 'fi';
}

afterEach(() => {
  translation.value = null;
  locale.value = 'en';
});

test.each([
  ['browser', ['sv-FI', 'fi-FI', 'en'], 'fi-FI'],
  ['browser', ['en-GB', 'fi'], 'en-GB'],
  ['browser', ['fil', 'de'], 'en'],
  ['en', ['fi', 'en-AU'], 'en-AU'],
  ['fi', ['en-US'], 'fi'],
])('with %s chosen, a browser that asks for %j gets %s', (choice, tags, tag) => {
  expect(chooseLocale(choice, tags)).toBe(tag);
});

test('texts, numbers and dates follow the language', () => {
  const sample = () => [
    texts.menu.standing(formatTime(62_345), 1200),
    formatNumber(0.25),
    formatDate(Date.UTC(2026, 4, 2, 12)),
  ];
  expect(sample()).toEqual(['1:02.345 in, 1,200 lines', '0.25', 'May 2, 2026']);
  speakFinnish();
  expect(sample()).toEqual(['1:02,345 pelattu, 1\u00a0200 riviä', '0,25', '2.5.2026']);
});

test("a reader's error is worded in Finnish, also inside a backup", () => {
  const backup = fixture('formats/backup-1.json');
  backup.stores.rulesets[0].record.well.width = 40;
  speakFinnish();
  expect.assertions(1);
  try {
    readAnyFile(Buffer.from(JSON.stringify(backup)));
  } catch (error) {
    expect(reasonOf(error)).toBe(
      'Tietue "Narrow" kohdassa rulesets: Kuilu, leveys: arvo 40 ei kelpaa. Sen on oltava kokonaisluku väliltä 4–20.',
    );
  }
});

/** Every English text in a declaration that has no Finnish of its own. Those that functions work out are not seen. */
function untranslated(declared, isShown = false): string[] {
  const SHOWN = /^(about|description|unit|label|group|text|title|subtitle|help|ifBefore)$/;
  if (typeof declared === 'string')
    return isShown && /[a-z]{3}/.test(declared) && !FINNISH.phrases[declared] ? [declared] : [];
  if (typeof declared !== 'object' || declared === null || 'fi' in declared) return [];
  return Object.entries(declared).flatMap(([key, part]) => untranslated(part, isShown || SHOWN.test(key)));
}

test('all that comes with the game has its Finnish', () => {
  const systems = [...SHIPPED_SYSTEMS, ...PEG_SYSTEMS.values()].map((system) => ({ ...system, description: '' }));
  const modes = SHIPPED_MODES.map((mode) => ({ ...mode, systems: [] }));
  const rulesets = shippedRulesets().map(({ name, description }) => ({ title: name, description }));
  expect(untranslated([systems, modes, rulesets])).toEqual([]);
});

test('what has no Finnish stays in English', () => {
  speakFinnish();
  expect(['Score', 'Strain', { en: 'Strain', fi: 'Rasitus' }, { en: 'Score' }].map(say)).toEqual([
    'Pisteet',
    'Strain',
    'Rasitus',
    'Score',
  ]);
});
