import { coreEvent } from '../engine/event';
import { coreResource } from '../engine/resource';

/** The action by which garbage comes to a board. Its value is the number of lines plus `DOWN`, so it counts as no key press. */
export const GARBAGE_ACTION = 'take-garbage';

/** The action by which an item comes to a board, as JSON in the input's `data`. */
export const ITEM_ACTION = 'take-item';

/** The action by which a player aims at a seat, whose index is its value less `FIRST_SEAT`. */
export const AIM_AT_ACTION = 'aim-at';
export const FIRST_SEAT = 2;

/** The action by which the server takes a player out of an online match, and the name of the system that obeys it. */
export const RESIGN_ACTION = 'resign';

/** An attack that has reached a board and has not yet entered it. */
export interface PendingAttack {
  lines: number;
  /** When it has done travelling, and may enter. */
  readyAtMs: number;
  /** Whether some of it has entered. */
  hasBegun: boolean;
}

/**
 * `attacks` are oldest first. Of the lines that were `received` into the well, `inWell` are still there, at the bottom. Where garbage
 * comes as single cells, each counts as a line, and a row is `perRow` of them.
 */
export const Incoming = coreResource('Incoming', { attacks: [] as PendingAttack[], received: 0, inWell: 0, perRow: 1 });

/** `made` is before cancelling, and `sent` after. `clears` and `hardClears` count the runs that are going on. */
export const Attack = coreResource('Attack', { made: 0, sent: 0, clears: 0, hardClears: 0 });

export const pendingLines = (attacks: readonly PendingAttack[]): number =>
  attacks.reduce((sum, { lines }) => sum + lines, 0);

export const AttackMade = coreEvent<{ lines: number }>('AttackMade');

/** What was left of an attack after cancelling. A match takes it to the opponent. */
export const AttackSent = coreEvent<{ lines: number }>('AttackSent');

export const AttackArrived = coreEvent<{ lines: number }>('AttackArrived');
export const AttackCancelled = coreEvent<{ lines: number }>('AttackCancelled');

/** Anything but garbage that one board gives another. `data` is any JSON. */
export interface Item {
  readonly item: string;
  readonly data?: unknown;
}

/** A match takes it to the board's target. */
export const ItemSent = coreEvent<Item>('ItemSent');
/** `from` is the sender's seat. */
export const ItemReceived = coreEvent<Item & { from: number }>('ItemReceived');

/** The player wants to aim at a seat, or at the next rival after the present target. */
export const TargetPicked = coreEvent<{ seat: number | 'next' }>('TargetPicked');
