// A system may pick an entity by its id or its place in a list, so both are part of the replay format.
import { expect, test } from 'vitest';
import * as cellfall from '../../src/runtime';
import { idsSeen } from '../support/entity-ids';
import { fixture } from '../support/fixtures';

test.each(Object.entries(fixture('release-865ce90/entity-ids.json')))(
  'the game %s has the ids, in the order, that it had in release 865ce90',
  (name, seen) => expect(idsSeen(cellfall, fixture(`replays/${name}.json`))).toEqual(seen),
);
