import type { AnyReplay } from '../formats/replay/replay';
import { checkReplay } from '../formats/replay/replay-file';
import type { Database } from './database';
import { load } from './records';

/** Apart from the store of games, since a first game needs that and not the reader of replays. */
export async function loadReplay(database: Database, id: string): Promise<AnyReplay | undefined> {
  return (await load(database, 'replays', checkReplay, id)).at(0);
}
