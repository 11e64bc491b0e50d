import fc from 'fast-check';
import { expect } from 'vitest';
import { LEVEL } from '../../src/formats/level/level';
import { readAnyFile } from '../../src/formats/reading/any-file';
import { readLink, writeLink } from '../../src/formats/reading/link';
import { limitName } from '../../src/formats/saves/player-name';
import { listLevels, putLevel } from '../../src/storage/level-store';
import { Editing } from '../../src/ui/levels/editing';
import { changeBrowser, openTab } from './storage';

const sharedEdit = fc.oneof(
  fc
    .string({ unit: 'binary', maxLength: 60 })
    .map((typed) => (level) => ({ ...level, name: limitName(typed, 40), hint: typed })),
  fc
    .record({
      kind: fc.constantFrom('standard', 'time-attack', 'beat-the-score', 'dodge'),
      seconds: fc.integer({ min: 1, max: 3600 }),
      score: fc.integer({ min: 1, max: 1e6 }),
    })
    .map((goal) => (level) => ({ ...level, goal: { ...goal } })),
);

const sessions = (edit) =>
  fc.array(fc.oneof({ arbitrary: edit, weight: 5 }, sharedEdit), { minLength: 1, maxLength: 25 });

export function checkUndo(first, edit) {
  const property = fc.property(sessions(edit), (edits) => {
    const editing = new Editing('id', first, first);
    const states = [structuredClone(first)];
    for (const change of [...edits.map((each) => () => editing.change(each)), () => editing.reset()]) {
      change();
      if (editing.history.past.value.length === states.length) states.push(structuredClone(editing.level.value));
    }
    expect([editing.level.value, editing.isChanged.value]).toEqual([first, false]);
    for (const state of states.toReversed().slice(1))
      expect((editing.history.undo(), editing.level.value)).toEqual(state);
    for (const state of states.slice(1)) expect((editing.history.redo(), editing.level.value)).toEqual(state);
  });
  fc.assert(property, { seed: 19, numRuns: 60 });
}

export async function checkSaving(first, edit) {
  const property = fc.asyncProperty(sessions(edit), async (edits) => {
    changeBrowser();
    const editing = new Editing('id', first, null);
    for (const each of edits) editing.change(each);
    const level = editing.tidied.value;
    const { database, problems } = openTab();
    await putLevel(database, 'id', { saved: level, draft: level });
    expect([await listLevels(database), [...problems]]).toMatchObject([[{ saved: level, draft: level }], []]);
    expect(readAnyFile(Buffer.from(JSON.stringify(level, null, 2)))).toEqual({ level });
    expect(await readLink((await writeLink('', LEVEL, level))!, LEVEL)).toEqual(level);
  });
  await fc.assert(property, { seed: 20, numRuns: 60 });
}
