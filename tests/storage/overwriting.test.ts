import { expect, test } from 'vitest';
import { levelOfBoard } from '../../src/formats/level/block-level';
import { DEFAULT_BUTTONS, DEFAULT_KEYS } from '../../src/formats/settings/bindings';
import { checkSetting } from '../../src/formats/settings/settings';
import { joinSetting } from '../../src/storage/backup-settings';
import { listLevels, putEditedLevel, putLevel } from '../../src/storage/level-store';
import { openTab, useEmptyStorage } from '../support/storage';

useEmptyStorage();

const [first, ofA, ofB] = ['X.........', 'XX........', 'XXX.......'].map((row) => levelOfBoard([row]));

test("a save in one tab keeps another tab's draft, until that tab takes it back", async () => {
  const { database } = openTab();
  const all = async () =>
    (await listLevels(database))
      .map(({ saved, draft }) => [saved, draft])
      .sort((a, b) => Number(!a[0]) - Number(!b[0]));
  await putLevel(database, 'level', { saved: first });
  await putEditedLevel(database, 'level', { draft: ofA }, null);
  await putEditedLevel(database, 'level', { saved: ofB, draft: null }, null);
  expect(await all()).toEqual([
    [ofB, null],
    [null, ofA],
  ]);
  await putEditedLevel(database, 'level', { draft: ofA }, ofA);
  expect(await all()).toEqual([[ofB, ofA]]);
});

const keys = (changes) => ({ ...DEFAULT_KEYS, ...changes });

test.each([
  [
    'keys',
    keys({ hold: ['KeyV'] }),
    keys({ left: ['KeyJ'], 'own:focus': ['KeyF'] }),
    keys({ hold: ['KeyV'], left: ['KeyJ'], 'own:focus': ['KeyF'] }),
    false,
  ],
  [
    'keys',
    keys({ hold: ['KeyV'] }),
    keys({ hold: ['KeyB'], left: ['KeyJ'] }),
    keys({ hold: ['KeyV'], left: ['KeyJ'] }),
    true,
  ],
  ['keys', keys({ hold: ['KeyJ'] }), keys({ left: ['KeyJ'] }), keys({ hold: ['KeyJ'] }), true],
  [
    'buttons',
    { ...DEFAULT_BUTTONS, hint: [] },
    { ...DEFAULT_BUTTONS, undo: ['b10'] },
    { ...DEFAULT_BUTTONS, hint: [], undo: ['b10'] },
    false,
  ],
  ['pieceColors', { I: '#ffffff' }, { T: '#ff0000' }, { I: '#ffffff', T: '#ff0000' }, false],
  ['pieceColors', { I: '#ffffff' }, { I: '#00ff00', T: '#ff0000' }, { I: '#ffffff', T: '#ff0000' }, true],
  [
    'options',
    { retro: { startLevel: 9 } },
    { marathon: { startLevel: 5 } },
    { retro: { startLevel: 9 }, marathon: { startLevel: 5 } },
    false,
  ],
  ['dasMs', 167, 100, 100, false],
  ['dasMs', 120, 100, 120, true],
  ['dasMs', 120, 167, 120, false],
])("a backup's %s are joined with those here: case %#", (name, here, theirs, value, isPartial) => {
  expect(joinSetting(name, here, theirs)).toEqual({ value, isPartial });
  expect(checkSetting({ version: 1, value }, name)).toEqual({ [name]: value });
});
