// The world of a match. It has an entity for each seat, and hears of the boards only through them.

import { coreComponent } from '../engine/component';
import { coreEvent } from '../engine/event';
import { coreResource } from '../engine/resource';
import type { Item } from './versus';

/** `index` is its place among the players, from 0. `side` is the index of the first seat that has asked for the same team. */
export const Seat = coreComponent('Seat', { index: 'u8', side: 'u8', handicap: 'u8' });

/** Seats with the same `side` play together. One without this plays alone. */
export const Team = coreComponent('Team', { side: 'u8' });

/**
 * How a seat's board stands in this round. Online, the boards are not all known up to the same time, and `timeMs` is how far this
 * one is. For one that has ended, it is when. `height` is the stack's, with the garbage that waits.
 */
export const Board = coreComponent('Board', { timeMs: 'f64', score: 'f64', height: 'f64', cancels: 'u8' });

/** Its board has met the rules' own goal, or has lost. */
export const Won = coreComponent('Won');
export const Lost = coreComponent('Lost');

/** The seat, by its index, that its attacks and items go to. */
export const Aiming = coreComponent('Aiming', { at: 'u8' });

export const Wins = coreComponent('Wins', { rounds: 'u8' });

/** Its player has left the match. */
export const Forfeited = coreComponent('Forfeited');

// What the boards have sent, until a system takes it. `from` is a seat's index.
export const Attacks = coreResource('Attacks', { sent: [] as { from: number; lines: number }[] });
export const Items = coreResource('Items', { sent: [] as (Item & { from: number })[] });
export const Picks = coreResource('Picks', { sent: [] as { from: number; seat: number | 'next' }[] });

export interface RoundEnd {
  /** Boards that had gone further are cut here. */
  readonly endMs: number;
  /** A seat's index, or null for a draw. */
  readonly winner: number | null;
  /** That seat and its team. */
  readonly winners: readonly number[];
}

export interface Round {
  /** From 0. */
  index: number;
  /** The earliest time at which it is known to have been decided. A board that trails may yet end sooner. */
  decidedByMs: number | null;
  end: RoundEnd | null;
}

export const Round = coreResource<Round>('Round', { index: -1, decidedByMs: null, end: null });

/** `needed` is how many rounds win it. */
export const Decision = coreResource('Decision', { needed: 1, winner: null as number | null, isOver: false });

export const AttackDelivered = coreEvent<{ to: number; lines: number; from?: number }>('AttackDelivered');
export const ItemDelivered = coreEvent<Item & { to: number; from: number }>('ItemDelivered');
/** Without `endMs`, it ends now. */
export const RoundDecided = coreEvent<{ winner: number | null; endMs?: number }>('RoundDecided');
