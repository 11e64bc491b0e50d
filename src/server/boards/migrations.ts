import type { ColumnDefinitionBuilder, Migration } from 'kysely';

export interface Tables {
  /** `day` is the one on which it was dealt, in UTC. `used` is 0 or 1. */
  tickets: { id: string; board: string; mode: string; seed: number; day: string; dealt_at: number; used: number };
  dailies: { day: string; mode: string; seed: number };
  names: { name_key: string; secret_hash: string };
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

/** Both databases give this back as a JavaScript number, and it holds every safe integer. */
const NUMBER = 'double precision';

const given = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().primaryKey();

/** They run in the order of their names. One is added with each change, and none is ever edited. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-shared-boards': {
    async up({ schema }) {
      const statements = [
        schema
          .createTable('tickets')
          .addColumn('id', 'text', key)
          .addColumn('board', 'text', given)
          .addColumn('mode', 'text', given)
          .addColumn('seed', NUMBER, given)
          .addColumn('day', 'text', given)
          .addColumn('dealt_at', NUMBER, given)
          .addColumn('used', 'integer', given),
        schema.createIndex('tickets_by_age').on('tickets').column('dealt_at'),
        schema
          .createTable('dailies')
          .addColumn('day', 'text', key)
          .addColumn('mode', 'text', given)
          .addColumn('seed', NUMBER, given),
        schema.createTable('names').addColumn('name_key', 'text', key).addColumn('secret_hash', 'text', given),
        schema.createTable('replays').addColumn('id', 'text', key).addColumn('data', 'text', given),
        schema
          .createTable('entries')
          .addColumn('board', 'text', given)
          .addColumn('period', 'text', given)
          .addColumn('name_key', 'text', given)
          .addColumn('name', 'text', given)
          .addColumn('standing', NUMBER, given)
          .addColumn('posted_at', NUMBER, given)
          .addColumn('score', NUMBER, given)
          .addColumn('time_ms', NUMBER, given)
          .addColumn('lines', NUMBER, given)
          .addColumn('replay', 'text', given)
          .addPrimaryKeyConstraint('one_entry_a_name', ['board', 'period', 'name_key']),
        schema
          .createIndex('entries_by_rank')
          .on('entries')
          .columns(['board', 'period', 'standing', 'posted_at', 'replay']),
        schema.createIndex('entries_by_replay').on('entries').column('replay'),
      ];
      // SQLite's migrations run in no transaction, so one that was killed half-way must be able to run again.
      for (const statement of statements) await statement.ifNotExists().execute();
    },
  },
};
