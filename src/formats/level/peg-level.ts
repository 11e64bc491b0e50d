import * as v from 'valibot';
import type { NumberParam } from '../../engine/params';
import { BOARD, PEG_KINDS, type AmmoKind, type Item } from '../../geometry/pegs/board';
import { between, fields, flag, listOf, oneOf, paramValues, readShape, required, text } from '../reading/shape';
import type { SystemEntry } from '../ruleset/ruleset-file';
import { goalOf, LEVEL, LEVEL_FIELDS, type LevelBase } from './level';

export const MAX_ITEMS = 1000;

export const ITEM_NUMBERS = {
  x: { default: 0.5, min: 0, max: BOARD.width, unit: 'm' },
  y: { default: 0.5, min: 0, max: BOARD.height, unit: 'm' },
  radius: { default: 0.25, min: 0.12, max: 1, unit: 'm' },
  width: { default: 2, min: 0.1, max: 8, unit: 'm' },
  height: { default: 0.25, min: 0.1, max: 8, unit: 'm' },
  angle: { default: 0, min: -180, max: 180, unit: '°' },
} satisfies Record<string, NumberParam>;

export const AMMO_NUMBERS = {
  grey: { default: 10, min: 0, max: 99 },
  spooky: { default: 0, min: 0, max: 99 },
} satisfies Record<AmmoKind, NumberParam>;

export interface PegLevel extends LevelBase {
  readonly game: 'pegs';
  readonly items: readonly Item[];
  readonly ammo: Readonly<Record<AmmoKind, number>>;
  /** How lit pegs go after a shot. */
  readonly removal: 'together' | 'in-turn';
  /** From the Workbench. With none, the list is the usual one, with that removal. */
  readonly systems: readonly SystemEntry[] | null;
}

const { x, y, radius, width, height, angle } = ITEM_NUMBERS;
const place = { x: required(x), y: required(y) };
const BlockShape = fields({
  kind: oneOf('block'),
  ...place,
  width: between(width),
  height: between(height),
  angle: between(angle),
});
const PegShape = fields({ kind: oneOf(...PEG_KINDS, 'block'), ...place, radius: between(radius) });
const ItemShape = v.lazy((item) => ((Object(item) as { kind?: unknown }).kind === 'block' ? BlockShape : PegShape));

const Shape = fields({
  ...LEVEL_FIELDS,
  game: oneOf('pegs'),
  goal: goalOf('standard', 'time-attack', 'beat-the-score', 'dodge'),
  items: listOf(ItemShape as v.GenericSchema<unknown, Item>, MAX_ITEMS),
  ammo: v.optional(fields({ grey: between(AMMO_NUMBERS.grey), spooky: between(AMMO_NUMBERS.spooky) }), {}),
  removal: v.optional(oneOf('together', 'in-turn'), 'together'),
  systems: v.optional(
    v.nullable(listOf(fields({ name: text(), params: v.optional(paramValues, {}), off: v.optional(flag) }), 200)),
    null,
  ),
});

/** Checks its form, which takes no physics. Whether it can be played is another question. */
export const checkPegLevel = (data: unknown): PegLevel => readShape(LEVEL, Shape, data);
