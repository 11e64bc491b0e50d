// A gallery of 100,000 items, asked for over HTTP. Their words are as unevenly common as a language's are.
import { sql } from 'kysely';
import { KINDS } from '../src/formats/online/gallery';
import { exhibitOf } from '../src/runtime/gallery/exhibit';
import { shippedRulesets } from '../src/runtime/lists/ruleset-mode';
import { openDatabase } from '../src/server/boards/database';
import { marksOf, termsOf, wordsOfItem } from '../src/server/gallery/search';
import { call, IS_CLUSTER, startServers } from '../tests/support/servers';
import { percentile, report } from './measure';

const [ITEMS, AUTHORS, WORDS, TRIES] = [100_000, 5000, 20_000, 400];

let state = 1;
const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
const below = (count) => Math.floor(random() * count);
const vocabulary = Array.from({ length: WORDS }, () =>
  Array.from({ length: 2 + below(3) }, () => 'bcdfghklmnprstv'[below(15)] + 'aeiou'[below(5)]).join(''),
);
/** By Zipf's law: the nth word is 1/n as common as the first. */
const word = () => vocabulary[Math.floor(WORDS ** random()) - 1];
const phrase = (count) => Array.from({ length: count }, word).join(' ');

const servers = await startServers();
const db = await openDatabase({ dataFolder: servers.folder, databaseUrl: servers.env.DATABASE_URL });
const exhibit = exhibitOf(shippedRulesets()[0]);
const authors = Array.from({ length: AUTHORS }, (_, number) => `author${number}`);
await db.transaction().execute(async (db) => {
  await db
    .insertInto('names')
    .values(authors.map((name) => ({ name_key: name, folded: name, owner: null, banned: 0 })))
    .execute();
  for (let from = 0; from < ITEMS; from += 500) {
    const items = Array.from({ length: 500 }, (_, at) => {
      const [id, title, author] = [(from + at).toString(16).padStart(19, '0'), phrase(3), authors[below(AUTHORS)]];
      const [plays, likes] = [Math.floor(1000 ** random()) - 1, Math.floor(30 ** random()) - 1];
      const words = wordsOfItem(title, phrase(12), author);
      return {
        id,
        first: id,
        version: 1,
        state: 'listed',
        kind: KINDS[below(4)],
        title,
        author,
        name_key: author,
        words,
        marks: marksOf(words.split(' ')),
        plays,
        likes,
        published_at: from + at,
      };
    });
    const files = items.map(({ id, title }) => ({
      id,
      data: '{}',
      digest: id,
      bytes: 2,
      seed: null,
      exhibit: JSON.stringify({ ...exhibit, title }),
    }));
    await db.insertInto('items').values(items).execute();
    await db.insertInto('item_files').values(files).execute();
    await db
      .insertInto('item_terms')
      .values(items.flatMap((item) => termsOf(item).map((term) => ({ term, item: item.id }))))
      .execute();
  }
});
// As its own housekeeping would have done, long before a real gallery had grown so.
if (IS_CLUSTER) await sql`vacuum analyze`.execute(db);

const QUERIES = {
  'a page': () => ({}),
  'a page of one kind': () => ({ kind: KINDS[below(4)] }),
  'an author': () => ({ author: authors[below(AUTHORS)] }),
  'a word': () => ({ q: word() }),
  'the start of a word': () => ({ q: word().slice(0, 1 + below(4)) }),
  'two words': () => ({ q: phrase(2) }),
  'a word and a kind': () => ({ q: word(), kind: KINDS[below(4)] }),
};

for (const [name, queryOf] of Object.entries(QUERIES)) {
  const times = [];
  while (times.length < TRIES) {
    const query = { ...queryOf(), sort: ['new', 'played', 'liked'][below(3)] };
    for (let pages = 0, after = {}; after && pages < 3; pages++) {
      const startMs = performance.now();
      const { items, next } = await call(servers.first, `api/gallery?${new URLSearchParams({ ...query, ...after })}`);
      times.push(performance.now() - startMs);
      if (!items) throw new Error(`${name} was refused.`);
      after = next && { after: next };
    }
  }
  report(`among 100,000 items, ${name}, 95th percentile`, percentile(times, 0.95), 'ms');
}

await db.destroy();
await servers.stop();
