import type { ColumnDefinitionBuilder, CreateIndexBuilder, CreateTableBuilder, Kysely, Migration } from 'kysely';
import { ownerOfHash } from '../../formats/online/name-proof';
import { foldName } from './names';
import type { Tables } from './tables';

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
      // An earlier release may have been killed half-way through these.
      for (const statement of statements) await statement.ifNotExists().execute();
    },
  },
  '002-owners-by-key': {
    async up(db: Kysely<Pick<Tables, 'entries'> & { names: Tables['names'] & { secret_hash?: string } }>) {
      const used = await db.selectFrom('entries').select('name_key').distinct().execute();
      const owners = new Map<string, string | null>(used.map(({ name_key }) => [name_key, null]));
      for (const { name_key, secret_hash = '' } of await db.selectFrom('names').selectAll().execute())
        owners.set(name_key, ownerOfHash(secret_hash));
      await db.schema.dropTable('names').execute();
      await db.schema
        .createTable('names')
        .addColumn('name_key', 'text', key)
        .addColumn('folded', 'text', given)
        .addColumn('owner', 'text')
        .addColumn('banned', 'integer', given)
        .execute();
      await db.schema.createIndex('names_by_fold').on('names').column('folded').execute();
      for (const [name_key, owner] of owners)
        await db
          .insertInto('names')
          .values({ name_key, folded: foldName(name_key), owner, banned: 0 })
          .execute();
    },
  },
  '003-gallery-and-ratings': {
    async up({ schema }) {
      const tableOf = (name: string, texts: string, numbers = ''): CreateTableBuilder<string, string> => {
        let table: CreateTableBuilder<string, string> = schema.createTable(name);
        for (const column of texts.split(' ')) table = table.addColumn(column, 'text', given);
        for (const column of numbers.split(' ').filter(Boolean)) table = table.addColumn(column, NUMBER, given);
        return table;
      };
      // A search walks these, and needs no row until it has found its page.
      const listedBy = (name: string, columns: string[]): CreateIndexBuilder =>
        schema
          .createIndex(name)
          .on('items')
          .columns(['state', ...columns, 'marks', 'kind', 'words']);
      const statements = [
        tableOf('items', 'id first state kind title author name_key words', 'version plays likes published_at')
          .addColumn('marks', 'bigint', given)
          .addPrimaryKeyConstraint('items_by_id', ['id'])
          .addUniqueConstraint('one_item_a_version', ['first', 'version']),
        listedBy('items_by_age', ['id']),
        listedBy('items_by_plays', ['plays', 'id']),
        listedBy('items_by_likes', ['likes', 'id']),
        schema.createIndex('items_by_author').on('items').column('name_key'),
        tableOf('item_files', 'id data digest exhibit', 'bytes')
          .addColumn('seed', NUMBER)
          .addPrimaryKeyConstraint('files_by_id', ['id']),
        schema.createIndex('files_by_size').on('item_files').column('bytes'),
        tableOf('item_terms', 'item', 'term').addPrimaryKeyConstraint('items_by_term', ['term', 'item']),
        tableOf('likes', 'first name_key').addPrimaryKeyConstraint('one_like_a_name', ['first', 'name_key']),
        tableOf('reports', 'item reason', 'reported_at').addPrimaryKeyConstraint('one_report_a_reason', [
          'item',
          'reason',
        ]),
        tableOf('ratings', 'name_key name', 'mu sigma matches wins').addPrimaryKeyConstraint('ratings_by_name', [
          'name_key',
        ]),
        schema.createIndex('ratings_by_skill').on('ratings').columns(['mu', 'name_key']),
        tableOf('rated_matches', 'id outcome').addPrimaryKeyConstraint('rated_once', ['id']),
      ];
      for (const statement of statements) await statement.execute();
    },
  },
};
