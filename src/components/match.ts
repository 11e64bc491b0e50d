// The world of a match. It has an entity for each seat, and hears of the boards only through them.
import { coreComponent } from '../engine/component';
import { coreEvent } from '../engine/event';
import { coreResource } from '../engine/resource';

/** `index` is its place among the players, from 0. */
export const Seat = coreComponent('Seat', { index: 'u8' });

/**
 * How a seat's board stands in this round. Online, the boards are not all known up to the same time, and `timeMs` is how far this
 * one is. For one that has ended, it is when.
 */
export const Board = coreComponent('Board', { timeMs: 'f64', score: 'f64', cancels: 'u8' });

/** Its board has met the rules' own goal, or has lost. */
export const Won = coreComponent('Won');
export const Lost = coreComponent('Lost');

/** The seat, by its index, that its attacks go to. */
export const Aiming = coreComponent('Aiming', { at: 'u8' });

export const Wins = coreComponent('Wins', { rounds: 'u8' });

/** Its player has left the match. */
export const Forfeited = coreComponent('Forfeited');

/** What the boards have sent since the last tick. `from` is a seat's index. */
export const Attacks = coreResource('Attacks', { sent: [] as { from: number; lines: number }[] });

export interface RoundEnd {
  /** Boards that had gone further are cut here. */
  readonly endMs: number;
  /** A seat's index, or null for a draw. */
  readonly winner: number | null;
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

export const AttackDelivered = coreEvent<{ to: number; lines: number }>('AttackDelivered');
export const RoundDecided = coreEvent<RoundEnd>('RoundDecided');
