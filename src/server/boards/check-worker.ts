// Plays what is posted or published, away from the thread that relays.
import { refusalOf, refuse } from '../../formats/online/refusals';
import type { ScoreRequest } from '../../formats/online/requests';
import { checkReplay } from '../../formats/replay/replay-file';
import { loadSandboxFor } from '../../rulesets/scripts/fetch-sandbox';
import { checkItemFile } from '../../runtime/gallery/exhibit';
import { prove, type ProvenResult } from './prove';
import { ownersOf } from './signer';

export { checkItem } from '../gallery/check-item';

export interface CheckTask {
  readonly post: ScoreRequest;
  /** What the ticket was dealt for, and how long ago. An item's `file` is JSON. */
  readonly mode: string;
  readonly file?: string;
  readonly seed: number;
  readonly ageMs: number;
}

export interface ProvenGame extends ProvenResult {
  readonly owners: readonly string[];
}

export default async function checkGame({ post, mode, file, seed, ageMs }: CheckTask): Promise<ProvenGame> {
  try {
    const [owners, data] = [ownersOf(post, post.replay), JSON.parse(file ?? 'null') as unknown];
    await loadSandboxFor(data);
    const replay = checkReplay(post.replay);
    return { ...(await prove(replay, { rules: data ? checkItemFile(data) : mode, seed, ageMs })), owners };
  } catch (error) {
    throw refusalOf(error) ? error : refuse('badReplay', (error as Error).message);
  }
}
