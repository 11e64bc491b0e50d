import { wordAllowed, type Allowed } from '../../engine/params';
import type { Problems } from '../../formats/reading/problems';
import { fieldName, type FieldWords } from '../field-name';

const FIELDS: FieldWords = {
  ofRule: (name: string) => `rule “${name}”`,
  ofSystem: (name: string) => `“${name}”`,
  places: {
    if: 'condition',
    then: 'action',
    board: 'board row',
    targets: 'target row',
    items: 'item',
    systems: 'system',
    pieces: 'piece',
    drawn: 'drawn piece',
    rows: 'row',
  },
  names: {
    well: 'the well',
    supply: 'the pieces to play',
    goal: 'the goal',
    ammo: 'the balls',
    if: 'conditions',
    then: 'actions',
    is: 'comparison',
    to: 'value',
    by: 'amount',
    do: 'kind',
    param: 'parameter',
    rankedBy: 'ranked by',
    count: 'number',
  },
};

function badValue(path: string, allowed: Allowed, got: Allowed): string {
  return `${fieldName(path, FIELDS)}: this must be ${wordAllowed(allowed)}, ${got === '""' ? 'and can’t be left empty' : `not ${wordAllowed(got)}`}.`;
}

/** Those that a reader words for a programmer, by a field's path. */
export const problems: Partial<Problems> = {
  badValue,
  badField: badValue,
  unknownChoice: (...facts) => `${badValue(...facts)} This copy of Cellfall does not have that one.`,
  needsSandbox: (name) =>
    `This has the script “${name}”, and the part of the game that runs scripts could not be loaded.`,
  takenName: (name) => `“${name}” is the name of one of the game’s own values. Give the counter another.`,
  pieceTooWide: (letter, needed, width) =>
    `The piece ${letter} needs a width of ${needed}, and the well’s is ${width}.`,
};
