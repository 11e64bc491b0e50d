import { afterEach, expect, test, vi } from 'vitest';
import { bindingsFor } from '../../src/formats/settings/bindings';
import { readMountOptions } from '../../src/player/embed/mount-options';
import { defineSystem } from '../../src/runtime';
import { keysOf } from '../../src/runtime/lists/list-traits';

vi.stubGlobal('matchMedia', () => ({ matches: false }));
const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
afterEach(() => warn.mockClear());

/** What the actions a, b and so on are bound to, when their system declares these. */
async function inputsOf(device: 'keys' | 'buttons', declared: object[], options = {}) {
  const keys = Object.fromEntries(declared.map((key, index) => ['abcd'[index], { label: 'Do', ...key }]));
  const mod = defineSystem({ name: 'mod', actions: Object.keys(keys), keys, run() {} });
  const { subject, settings } = await readMountOptions({ ...options, systems: (list) => [...list, mod] });
  const bindings = bindingsFor(device, settings[device], keysOf(subject.rules));
  return Object.keys(keys).flatMap((action) => bindings[`own:${action}`]);
}

test("a mod has the keys and buttons that only the site's practice uses", async () => {
  const [keys, buttons] = [
    ['KeyY', 'KeyH', 'KeyU', 'Backspace'],
    ['b2', 'b6', 'b7'],
  ];
  expect(
    await inputsOf(
      'keys',
      keys.map((key) => ({ key })),
    ),
  ).toEqual(keys);
  expect(
    await inputsOf(
      'buttons',
      buttons.map((button) => ({ button })),
    ),
  ).toEqual(buttons);
  expect(warn).not.toHaveBeenCalled();
});

test('a spare is never the key that a later action declares', async () => {
  expect(await inputsOf('keys', [{}, { key: 'KeyV' }])).toEqual(['KeyB', 'KeyV']);
});

test('a key that the game does use is replaced with a warning, unless the page frees it', async () => {
  expect(await inputsOf('keys', [{ key: 'KeyR' }], { keys: { restart: [] } })).toEqual(['KeyR']);
  expect(await inputsOf('keys', [{ key: 'KeyR' }])).toEqual(['KeyV']);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/"a" can't have "KeyR".* has "KeyV"/)]]);
});
