import { expect, test } from 'vitest';
import { UndoHistory } from '../../src/ui/stores/undo-history';

test('a change of nothing is no step, a run on one subject is one, and 500 are kept', () => {
  const history = new UndoHistory({ size: 0 });
  history.change({ size: 0 });
  expect(history.past.value).toEqual([]);
  for (const size of [1, 2, 3]) history.change({ size }, 'slider');
  expect(history.past.value).toEqual([{ size: 0 }]);

  for (let size = 4; size <= 600; size++) history.change({ size });
  for (let step = 0; step < 600; step++) history.undo();
  expect(history.present.value).toEqual({ size: 100 });
  history.redo();
  expect(history.present.value).toEqual({ size: 101 });
});
