import type { Kysely } from 'kysely';

export interface Tables {
  /** `day` is the one on which it was dealt, in UTC. `used` is 0 or 1. */
  tickets: { id: string; board: string; mode: string; seed: number; day: string; dealt_at: number; used: number };
  dailies: { day: string; mode: string; seed: number };
  /** `owner` is a public key, and `banned` is 0 or 1. */
  names: { name_key: string; folded: string; owner: string | null; banned: number };
  replays: { id: string; data: string };
  entries: {
    board: string;
    /** `all`, the Monday of a week, or the day of a daily game. */
    period: string;
    name_key: string;
    name: string;
    /** Lower is better: a time, or a score below zero. */
    standing: number;
    posted_at: number;
    score: number;
    time_ms: number;
    lines: number;
    replay: string;
  };
}

export type BoardDatabase = Kysely<Tables>;

export const TABLES: readonly (keyof Tables)[] = ['tickets', 'dailies', 'names', 'replays', 'entries'];
