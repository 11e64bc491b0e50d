import { afterEach, expect, test } from 'vitest';
import { readAnyFile } from '../../src/formats/any-file';
import { shippedRulesets } from '../../src/game/tuning';
import { PEG_SYSTEMS } from '../../src/rulesets/peg-catalogue';
import { SYSTEMS } from '../../src/rulesets/system-catalogue';
import { FINNISH } from '../../src/ui/i18n/fi/translation';
import { formatDate, formatNumber, formatTime } from '../../src/ui/i18n/format';
import { chooseLocale, translation } from '../../src/ui/i18n/language';
import { locale } from '../../src/ui/i18n/locale';
import { reasonOf } from '../../src/ui/i18n/reason';
import { texts } from '../../src/ui/i18n/texts';
import { fixture } from '../support/fixtures';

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
      'Tietue "Narrow" kohdassa rulesets: Kentän well.width arvo 40 ei kelpaa. Sen on oltava kokonaisluku väliltä 4–20.',
    );
  }
});

test('every system, parameter, unit and shipped ruleset has its Finnish', () => {
  const lacking = [...SYSTEMS.values(), ...PEG_SYSTEMS.values()].flatMap(({ name, params }) => [
    ...['', ...Object.keys(params)].filter((key) => !FINNISH.systems[name]?.[key]).map((key) => `${name}.${key}`),
    ...Object.values(params).flatMap(({ unit }) =>
      /^[a-z/]{4,}$/.test(unit ?? '') && !FINNISH.phrases[unit] ? unit : [],
    ),
  ]);
  expect([...lacking, ...shippedRulesets().filter(({ description }) => !FINNISH.phrases[description])]).toEqual([]);
});
