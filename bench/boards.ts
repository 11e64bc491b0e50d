// A shared board of 100,000 entries, asked for over HTTP.
import { sql } from 'kysely';
import { openDatabase } from '../src/server/boards/database';
import { call, IS_CLUSTER, startServers } from '../tests/support/servers';
import { percentile, report } from './measure';

const ENTRIES = 100_000;
const servers = await startServers();
const db = await openDatabase({ dataFolder: servers.folder, databaseUrl: servers.env.DATABASE_URL });
for (let from = 0; from < ENTRIES; from += 1000) {
  const entries = Array.from({ length: 1000 }, (_, at) => {
    const [name, time] = [`player ${from + at}`, 20_000 + (((from + at) * 7919) % 300_000)];
    return {
      board: 'sprint',
      period: 'all',
      name_key: name,
      name,
      standing: time,
      posted_at: from + at,
      score: 1,
      time_ms: time,
      lines: 40,
      replay: (from + at).toString(16),
    };
  });
  await db.insertInto('entries').values(entries).execute();
}
// As its own housekeeping would have done, long before a real board had grown so.
if (IS_CLUSTER) await sql`vacuum analyze`.execute(db);

const times = [];
let [after, seen] = ['', 0];
do {
  const startMs = performance.now();
  const { entries, next } = await call(servers.first, `api/boards/sprint${after}`);
  times.push(performance.now() - startMs);
  [after, seen] = [next && `?after=${next}`, seen + entries.length];
} while (after);
if (seen !== ENTRIES) throw new Error(`The pages held ${seen} entries.`);
report('each page of a board of 100,000, 95th percentile', percentile(times, 0.95), 'ms');
report('  99th percentile', percentile(times, 0.99), 'ms');
await db.destroy();
await servers.stop();
