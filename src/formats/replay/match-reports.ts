// A match's world hears of its boards only by reports. So whoever has those can run its list again, with no board.

import * as v from 'valibot';
import { MAX_ATTACK_LINES, MAX_ITEM_CHARACTERS, MAX_PLAYERS } from '../../geometry/tables/match-limits';
import { count, fields, figure, flag, must, oneOf, text } from '../reading/shape';
import { MAX_REPLAY_MS } from './replay';

/** What a board sends out: an attack, an item as JSON, or its player's choice of a target. */
export interface News {
  readonly lines?: number;
  readonly item?: string;
  readonly pick?: number | 'next';
}

/** What has changed at a seat. `atMs` is the tick of the match that hears of it. */
export interface Report extends News {
  readonly atMs: number;
  readonly seat: number;
  /** The board's own time. Until it gives one, or has ended, it keeps the match's. */
  readonly timeMs?: number;
  readonly score?: number;
  readonly height?: number;
  readonly status?: 'won' | 'lost';
  readonly forfeited?: boolean;
}

/** Some time of a match's world, with all that it heard meanwhile. */
export interface Heard {
  readonly reports: readonly Report[];
  readonly untilMs: number;
}

function isItem(json: string): boolean {
  try {
    return typeof (JSON.parse(json) as { item?: unknown }).item === 'string';
  } catch {
    return false;
  }
}

const Report = fields({
  atMs: count(MAX_REPLAY_MS),
  seat: count(MAX_PLAYERS - 1),
  timeMs: v.optional(count()),
  score: v.optional(figure),
  height: v.optional(figure),
  status: v.optional(oneOf('won', 'lost')),
  forfeited: v.optional(flag),
  lines: v.optional(
    v.pipe(figure, v.minValue(0, must(['atLeast', 0])), v.maxValue(MAX_ATTACK_LINES, `at most ${MAX_ATTACK_LINES}`)),
  ),
  item: v.optional(v.pipe(text(MAX_ITEM_CHARACTERS), v.check(isItem, 'an item as JSON'))),
  pick: v.optional(v.union([count(), v.literal('next')], 'a seat, or "next"')),
});

export const Heard = fields({ reports: v.array(Report, must(['list'])), untilMs: count(MAX_REPLAY_MS) });
