import type { Kysely } from 'kysely';
import type { Kind } from '../../formats/online/gallery';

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
  /** A row for each version. Later ids sort after earlier ones. */
  items: {
    id: string;
    /** The id of its first version. */
    first: string;
    version: number;
    state: 'listed' | 'replaced' | 'withdrawn';
    kind: Kind;
    title: string;
    author: string;
    name_key: string;
    /** As a search sees them, each after a space. */
    words: string;
    /** A bit for the start of each word, which is quicker to test than the words. */
    marks: number;
    plays: number;
    likes: number;
    published_at: number;
  };
  /** What is large of an item, so that a search reads narrow rows. A level is always dealt its `seed`. */
  item_files: { id: string; data: string; digest: string; bytes: number; exhibit: string; seed: number | null };
  /** The index of the search. gallery/search.ts makes the terms. */
  item_terms: { term: number; item: string };
  likes: { first: string; name_key: string };
  reports: { item: string; reason: string; reported_at: number };
  /** `mu` and `sigma` are openskill's. */
  ratings: { name_key: string; name: string; mu: number; sigma: number; matches: number; wins: number };
  rated_matches: { id: string; outcome: string };
}

export type BoardDatabase = Kysely<Tables>;

export const TABLES: readonly (keyof Tables)[] = [
  'tickets',
  'dailies',
  'names',
  'replays',
  'entries',
  'items',
  'item_files',
  'item_terms',
  'likes',
  'reports',
  'ratings',
  'rated_matches',
];
