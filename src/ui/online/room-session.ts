// The tab's place in a room. It lasts for as long as the room's screen is on the trail.
import { signal } from '@preact/signals';
import { RELEASE } from '../../formats/online/requests';
import { QUICK_MATCH, type PageMessage } from '../../formats/online/room-messages';
import { MAX_EARLIER_TOKENS } from '../../geometry/tables/online-limits';
import { onlineTexts, refusalText } from '../../locales/en/online';
import { RoomClient } from '../../online/room-client';
import type { JoinedMatch } from '../../runtime/online/joined-match';
import { randomId } from '../../storage/database';
import { putMatch } from '../../storage/match-store';
import { ratedInRoom, readyInRoom } from '../match/match-words';
import { handlingIn } from '../play/game-setup';
import { roomAbove, route, show, trail } from '../route/route';
import { tell, tellAhead } from '../stores/notices';
import { closeDialogs } from '../stores/overlays';
import { database, settings } from '../stores/saves';
import { siteUrl } from '../stores/server';
import { tabSignal } from '../stores/tab-storage';
import { signedAs } from './posts';

/** In a new box whenever the room has changed. */
export const session = signal<{ readonly client: RoomClient } | null>(null);

/** A reload keeps it, and so the seat. */
const token = tabSignal('room-token', randomId() + randomId());

const TOKENS_KEY = 'cellfall-room-tokens';

/** Notes this tab's token for the tabs to come, and returns those of the others, so that a closed one's seat is not lost. */
function swapTokens(own: string): string[] {
  try {
    const others = (localStorage.getItem(TOKENS_KEY)?.split(' ') ?? []).filter((other) => other !== own);
    localStorage.setItem(TOKENS_KEY, [own, ...others].slice(0, MAX_EARLIER_TOKENS).join(' '));
    return others;
  } catch {
    return [];
  }
}

/** How much of the match in hand has been dealt with. */
let known = { match: null as JoinedMatch | null, rounds: 0, ending: null as JoinedMatch['ending'], isOut: false };

export const historyIdOf = ({ terms, seat }: JoinedMatch): string => `${terms.id}-${seat}`;

export function sendToRoom(message: PageMessage): void {
  try {
    session.peek()?.client.send(message);
  } catch (error) {
    tell(refusalText(error));
  }
}

export function setReady(isReady: boolean): void {
  sendToRoom({ type: 'ready', isReady, handling: handlingIn('') });
}

/** Goes to the room's screen, or with `toMatch` to its match, from wherever the player is below it. */
export function showRoom(toMatch = false): void {
  const code = roomAbove();
  const depth = trail.peek().findIndex(({ path }) => path === `/room/${code ?? ''}`) + 1;
  if (!code || (toMatch && route.peek().path === `/online-match/${code}`)) return;

  closeDialogs();
  trail.value = [...trail.peek().slice(0, depth), ...(toMatch ? [{ path: `/online-match/${code}` }] : [])];
}

export async function rematch(): Promise<void> {
  await rejoin();
  showRoom();
  setReady(true);
}

/** After a reload on a screen below the room's. If that fails, the room's own screen will say why. */
export async function rejoin(): Promise<void> {
  const code = roomAbove();
  if (code && !session.peek() && route.peek().path !== `/room/${code}`) await enterRoom(code).catch(() => undefined);
}

/** Goes to a new room, to a quick match, or to the room of a code. Returns whether the player is still there to go. */
export async function goToRoom(room: string): Promise<boolean> {
  const from = route.peek();
  const { lobby } = await enterRoom(room);
  const goes = lobby !== null && route.peek() === from;
  if (goes) show({ path: `/room/${lobby.code}` });
  return goes;
}

/** Whoever waits for a quick match is ready. One whose opponent has left goes back to waiting. */
function seekOpponent({ lobby, you }: RoomClient): void {
  const isReady = lobby?.members.find(({ id }) => id === you)?.isReady;
  if (lobby?.isGathering && !isReady) setReady(true);
  const isLeftAlone = lobby?.isQuick && !lobby.isGathering && isReady && lobby.members.length === 1;
  if (isLeftAlone || lobby?.hasRival) goToRoom(QUICK_MATCH).catch((error: unknown) => tell(refusalText(error)));
}

function keepOnlineMatch(match: JoinedMatch | null | undefined): void {
  const replay = match && match.seat >= 0 ? match.replay() : null;
  if (!match || !replay) return;

  const players = [...replay.players];
  void putMatch(
    database,
    { id: historyIdOf(match), mode: match.terms.mode, players, ...match.score(), playedAt: Date.now() },
    replay,
  );
}

function follow({ match, closedBy }: RoomClient): void {
  if (!match?.round) return;
  const now = { match, rounds: match.round.index + Number(match.round.end !== null), ending: match.ending };
  const isOut = match.players[match.seat]?.forfeited === true;
  const isNews =
    now.rounds !== known.rounds || now.ending !== known.ending || match !== known.match || isOut !== known.isOut;
  if (isNews || (closedBy && !match.ending)) keepOnlineMatch(match);
  if (now.ending !== known.ending && now.ending && now.ending !== 'over') tellAhead(onlineTexts.stopped[now.ending]);
  // A watcher who is busy with a result or a replay is left to it.
  const isWanted = match.seat >= 0 || route.peek().path.startsWith('/room/');
  if (match !== known.match && !match.ending && isWanted) showRoom(true);
  known = { ...now, isOut };
}

const entering = new Map<string, Promise<RoomClient>>();

/** Joins a room by its code, or opens one. It throws the server's refusal. */
export function enterRoom(room: string): Promise<RoomClient> {
  const entered = entering.get(room) ?? connectTo(room).finally(() => entering.delete(room));
  entering.set(room, entered);
  return entered;
}

async function connectTo(room: string): Promise<RoomClient> {
  let client: RoomClient | null = null;
  const onChange = (): void => {
    if (!client || session.peek()?.client !== client) return;
    session.value = { client };
    readyInRoom.value =
      client.lobby?.members.flatMap(({ id, name, isReady }) => (name && isReady && id !== client?.you ? name : [])) ??
      [];
    ratedInRoom.value = client.lobby?.rated;
    follow(client);
    seekOpponent(client);
  };
  const onError = (error: unknown): void => tell(refusalText(error));
  const visitor = { name: settings.peek().lastName, token: token.peek(), earlierTokens: swapTokens(token.peek()) };
  // With the database down, the match is only not rated.
  const signed = room === QUICK_MATCH ? await signedAs(visitor.name, [QUICK_MATCH]).catch(() => undefined) : undefined;
  const proof = signed?.proofs.length ? { signed: { ...signed, secrets: [] } } : {};
  client = await RoomClient.join({
    site: siteUrl().href,
    release: RELEASE,
    room,
    ...visitor,
    ...proof,
    onChange,
    onError,
  });
  token.value = client.token;
  leaveRoom();
  session.value = { client };
  // After the caller has gone to the room's screen.
  setTimeout(() => {
    leaveIfGone();
    onChange();
  });
  return client;
}

/** The round in play goes in the history as far as it has come, in case the page never sees its end. */
function keepRoundInPlay(): void {
  const { match } = session.peek()?.client ?? {};
  if (!match?.ending) keepOnlineMatch(match);
}

function leaveRoom(): void {
  const { client } = session.peek() ?? {};
  if (!client?.closedBy) client?.match?.leave();
  keepRoundInPlay();
  client?.leave();
}

function leaveIfGone(): void {
  const { client } = session.peek() ?? {};
  if (!client || client.lobby?.code === roomAbove()) return;
  leaveRoom();
  session.value = null;
}

trail.subscribe(leaveIfGone);
// The last moves before a reload.
window.addEventListener('pagehide', () => session.peek()?.client.pump(true));
document.addEventListener('visibilitychange', () => document.hidden && keepRoundInPlay());
