import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { wordsOfReason } from '../../src/bot/reasons';
import { clearName } from '../../src/components/events.cues';
import { checkParam, refusal } from '../../src/engine/params';
import { readAnyFile } from '../../src/formats/reading/any-file';
import { say, speak } from '../../src/locales/chosen-language';
import { texts } from '../../src/locales/en/core';
import { phrases } from '../../src/locales/fi/phrases';
import { formatDate, formatNumber, formatTime } from '../../src/locales/format';
import { chooseLocale } from '../../src/locales/languages';
import { reasonOf } from '../../src/locales/reason';
import { SUBTITLES } from '../../src/modes/rulesets/subtitles';
import { PEG_SYSTEMS } from '../../src/rulesets/peg-catalogue';
import { RECIPES } from '../../src/rulesets/rule/recipes';
import { createGame } from '../../src/runtime';
import { shippedRulesets } from '../../src/runtime/lists/ruleset-mode';
import { fixture } from '../support/fixtures';
import { SHIPPED_MATCH_SYSTEMS, SHIPPED_MODES, SHIPPED_SYSTEMS } from '../support/shipped';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });
afterEach(() => speak('en'));

function failureOf(attempt: () => unknown): Error {
  try {
    attempt();
  } catch (error) {
    return error as Error;
  }
  throw new Error('It did not fail.');
}

test.each([
  ['browser', ['sv-FI', 'fi-FI', 'en'], 'fi-FI'],
  ['browser', ['en-GB', 'fi'], 'en-GB'],
  ['browser', ['fil', 'de'], 'en'],
  ['en', ['fi', 'en-AU'], 'en-AU'],
  ['fi', ['en-US'], 'fi'],
])('with %s chosen, a browser that asks for %j gets %s', (choice, tags, tag) => {
  expect(chooseLocale(choice, tags)).toBe(tag);
});

test('texts, numbers and dates follow the language', async () => {
  const sample = () => [
    texts.menu.standing(formatTime(62_345), 1200),
    formatNumber(0.25),
    formatDate(Date.UTC(2026, 4, 2, 12)),
  ];
  expect(sample()).toEqual(['1:02.345 in, 1,200 lines', '0.25', 'May 2, 2026']);
  await speak('fi');
  expect(sample()).toEqual(['1:02,345 pelattu, 1\u00a0200 riviä', '0,25', '2.5.2026']);
});

test("a reader's error is worded in Finnish, also inside a backup", async () => {
  const backup = fixture('formats/backup-1.json');
  backup.stores.rulesets[0].record.well.width = 400;
  await speak('fi');
  expect(reasonOf(failureOf(() => readAnyFile(Buffer.from(JSON.stringify(backup)))))).toBe(
    'Tietue "Narrow" kohdassa rulesets: Kuilu, leveys: arvo 400 ei kelpaa. Sen on oltava kokonaisluku väliltä 4–128.',
  );
});

const readLevel = (fields) =>
  readAnyFile(Buffer.from(JSON.stringify({ format: 'cellfall-level', version: 1, ...fields })));

test.each([
  [
    () => checkParam('seconds', { default: 1, min: 0.5, max: 9, words: ['never'] }, []),
    'seconds must be a number from 0.5 to 9, or "never"; got a list.',
    'Sekunnit: arvo luettelo ei kelpaa. Sen on oltava luku väliltä 0.5–9 tai "never".',
  ],
  [
    () => createGame({ queue: 'Ö' }),
    expect.stringMatching(/^queue must be letters from IOTJLSZ\w*; got "Ö"\.$/),
    expect.stringMatching(/^Jono: arvo "Ö" ei kelpaa\. Sen on oltava kirjaimia joukosta IOTJLSZ\w*\.$/),
  ],
  [
    () => readLevel({ name: {} }),
    '"name" must be text; got an object.',
    'Nimi: arvo olio ei kelpaa. Sen on oltava tekstiä.',
  ],
  [
    () => readAnyFile(Buffer.from('{\n"a": 1\n"b": 2 }')),
    expect.stringContaining('at line 3)'),
    expect.stringContaining('Virhe on rivillä 3.'),
  ],
])('error %# is worded from its code for a program and in Finnish', async (attempt, english, finnish) => {
  // As it comes from a worker.
  const error = structuredClone(failureOf(attempt));
  await speak('fi');
  expect([error.message, reasonOf(error)]).toEqual([english, finnish]);
});

test('what is allowed is left out of the Finnish if it was given only in English', async () => {
  await speak('fi');
  expect(reasonOf(refusal('name', 'a palindrome', 'ab'))).toBe('Nimi: arvo "ab" ei kelpaa.');
});

test('a phrase is translated with its facts', async () => {
  const words = [
    clearName(4, 'none'),
    clearName(5, 'full', 'L'),
    clearName(1, 'mini'),
    wordsOfReason({ kind: 'misses', lines: 4, spin: 'none' }),
    { phrase: 'Score / {0}', facts: [1200] },
  ];
  expect(words.map(say)).toEqual(['Quad', 'L-spin 5 lines', 'T-spin mini single', 'misses a quad', 'Score / 1,200']);
  await speak('fi');
  expect(words.map(say)).toEqual([
    'Nelonen',
    'L-spin, 5 riviä',
    'Mini-T-spin, yksi rivi',
    'jättää tekemättä poiston ”nelonen”',
    'Pisteet / 1\u00a0200',
  ]);
});

test('each phrase with gaps has its Finnish', () => {
  const code = readdirSync('src', { recursive: true })
    .filter((name) => /\.tsx?$/.test(name) && !name.startsWith('locales'))
    .map((name) => readFileSync(`src/${name}`, 'utf8'));
  const used = code.flatMap((text) => [...text.matchAll(/'([^'\n]*\{0\}[^'\n]*)'/g)].map(([, phrase]) => phrase));
  expect(new Set(used)).toEqual(new Set(Object.keys(phrases).filter((phrase) => phrase.includes('{0}'))));
});

/** Every English text in a declaration that has no Finnish of its own. Those that functions work out are not seen. */
function untranslated(declared, isShown = false): string[] {
  const SHOWN = /^(about|description|unit|label|group|text|title|subtitle|help|ifBefore)$/;
  if (typeof declared === 'string') return isShown && /[a-z]{3}/.test(declared) && !phrases[declared] ? [declared] : [];
  if (typeof declared !== 'object' || declared === null || 'fi' in declared) return [];
  return Object.entries(declared).flatMap(([key, part]) => untranslated(part, isShown || SHOWN.test(key)));
}

test('all that comes with the game has its Finnish', () => {
  const systems = [...SHIPPED_SYSTEMS, ...SHIPPED_MATCH_SYSTEMS, ...PEG_SYSTEMS.values()].map((system) => ({
    ...system,
    description: '',
  }));
  const modes = SHIPPED_MODES.map((mode) => ({ ...mode, systems: [] }));
  const rulesets = shippedRulesets().map(({ name, description }) => ({ title: name, description }));
  expect(untranslated([systems, modes, rulesets, RECIPES, { subtitle: SUBTITLES }])).toEqual([]);
});

test('what has no Finnish stays in English', async () => {
  await speak('fi');
  expect(['Score', 'Strain', { en: 'Strain', fi: 'Rasitus' }, { en: 'Score' }].map(say)).toEqual([
    'Pisteet',
    'Strain',
    'Rasitus',
    'Score',
  ]);
});
