import { signal } from '@preact/signals';
import { signPost } from '../../formats/online/name-proof';
import { refusalOf } from '../../formats/online/refusals';
import { Signed, type Ranks, type Ticket } from '../../formats/online/requests';
import type { AnyReplay } from '../../formats/replay/replay';
import { cleanName } from '../../formats/saves/player-name';
import { MAX_SECRETS } from '../../geometry/tables/online-limits';
import { onlineTexts, refusalText } from '../../locales/en/online';
import { askServer, isPassing } from '../../online/ask-server';
import { randomId } from '../../storage/database';
import { editSetting } from '../../storage/settings-store';
import { keepTicket, listTickets, type KeptTicket } from '../../storage/ticket-store';
import { notify } from '../stores/notices';
import { database, endings, settings } from '../stores/saves';
import { siteUrl } from '../stores/server';
import { fetchSpares } from './tickets';

const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [2000, 60_000];

/** Goes up whenever a post has come further. */
export const postsEdition = signal(0);

let retryMs = FIRST_RETRY_MS;
let retryTimer = 0;

function update(kept: KeptTicket): void {
  keepTicket(kept);
  postsEdition.value++;
}

/** The first post makes one. Unless it can be stored there is none, since the name would be lost with the page. */
export async function ownSecrets(): Promise<string[]> {
  const withOne = (secrets: string[]): string[] => (secrets.length > 0 ? secrets : [randomId() + randomId()]);
  const secrets = (await editSetting(database, 'secrets', withOne)) ?? settings.peek().secrets;
  settings.value = { ...settings.peek(), secrets };
  return secrets.slice(0, MAX_SECRETS);
}

/** The fields that show a request to come from a name. `about` is what it asks, as the server spells that out. */
export async function signedAs(name: string, about: unknown): Promise<Omit<Signed, 'secrets'>> {
  const [{ ticket }, secrets] = await Promise.all([
    askServer<Pick<Ticket, 'ticket'>>(siteUrl('api/passes'), {}),
    ownSecrets(),
  ]);
  return { name, ticket, proofs: signPost({ ticket, name, replay: about }, secrets) };
}

/** It throws the server's refusal. A post that does not get there keeps waiting, and is tried again. */
async function send({ waiting, ...kept }: KeptTicket): Promise<void> {
  try {
    const post = { ticket: kept.ticket, name: cleanName(waiting?.name ?? ''), replay: waiting?.replay };
    const body = { ...post, proofs: signPost(post, await ownSecrets()) };
    update({ ...kept, ranks: await askServer<Ranks>(siteUrl('api/scores'), body) });
    retryMs = FIRST_RETRY_MS;
  } catch (error) {
    if (isPassing(error)) retryLater();
    // An earlier try got there, and only its answer was lost.
    else if (refusalOf(error)?.code === 'usedTicket')
      update(listTickets().find(({ ticket, ranks }) => ticket === kept.ticket && ranks) ?? kept);
    else {
      endings.takeBack(kept);
      postsEdition.value++;
      throw error;
    }
  }
}

function retryLater(): void {
  clearTimeout(retryTimer);
  retryTimer = window.setTimeout(() => void sendWaitingPosts(), retryMs);
  retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
}

export function postGame(ticket: KeptTicket, name: string, replay: AnyReplay): Promise<void> {
  const post = endings.post(ticket, name, replay);
  postsEdition.value++;
  return send(post);
}

/** Fetches tickets, and sends the posts that an earlier visit has left waiting. */
export async function meetServer(): Promise<void> {
  await Promise.all([fetchSpares(), sendWaitingPosts()]);
}

async function sendWaitingPosts(): Promise<void> {
  for (const kept of listTickets().filter(({ waiting }) => waiting))
    await send(kept).catch((error: unknown) => notify(() => onlineTexts.post.refusedLater(refusalText(error))));
}
