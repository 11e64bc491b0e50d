// The tab's place in a room. It lasts for as long as the room's screen is on the trail.
import { signal } from '@preact/signals';
import { RELEASE } from '../../../formats/online/requests';
import type { PageMessage } from '../../../formats/online/room-messages';
import type { JoinedMatch } from '../../../game/online/joined-match';
import { RoomClient } from '../../../online/room-client';
import { putMatch } from '../../../storage/match-store';
import { randomId } from '../../../storage/random-id';
import { onlineTexts, refusalText } from '../../i18n/online-texts';
import { dropAnswer, tell } from '../../stores/notices';
import { question } from '../../stores/overlays';
import { database, settings } from '../../stores/saves';
import { siteUrl } from '../../stores/server';
import { tabSignal } from '../../stores/tab-storage';
import { handlingIn } from '../game-setup';
import { roomAbove, route, trail } from '../route';

/** In a new box whenever the room has changed. */
export const session = signal<{ readonly client: RoomClient } | null>(null);

/** A reload keeps it, and so the seat. */
const token = tabSignal('room-token', randomId() + randomId());

/** How much of the match in hand has been dealt with. */
let known = { match: null as JoinedMatch | null, rounds: 0, ending: null as JoinedMatch['ending'] };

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
  dropAnswer();
  question.peek()?.answer(false);
  trail.value = [...trail.peek().slice(0, depth), ...(toMatch ? [{ path: `/online-match/${code}` }] : [])];
}

export function rematch(): void {
  showRoom();
  setReady(true);
}

function keepOnlineMatch(match: JoinedMatch): void {
  const replay = match.replay();
  if (!replay || match.seat < 0) return;
  const { wins, winner } = match.score();
  const score = {
    wins: match.ownFirst(wins),
    winner: winner === null ? null : match.ownFirst([...wins.keys()]).indexOf(winner),
  };
  const players = [...replay.players];
  void putMatch(
    database,
    { id: historyIdOf(match), mode: match.terms.mode, players, ...score, playedAt: Date.now() },
    replay,
  );
}

function follow({ match }: RoomClient): void {
  if (!match?.round) return;
  const now = { match, rounds: match.round.index + Number(match.round.end !== null), ending: match.ending };
  if (now.rounds !== known.rounds || now.ending !== known.ending || match !== known.match) keepOnlineMatch(match);
  if (now.ending !== known.ending && now.ending && now.ending !== 'over') tell(onlineTexts.stopped[now.ending]);
  // A watcher who is busy with a replay is left to it.
  const isWanted = match.seat >= 0 || /^\/(room|match-result)\//.test(route.peek().path);
  if (match !== known.match && !match.ending && isWanted) showRoom(true);
  known = now;
}

/** Joins a room by its code, or opens one. It throws the server's refusal. */
export async function enterRoom(room: string): Promise<RoomClient> {
  let client: RoomClient | null = null;
  const onChange = (): void => {
    if (!client || session.peek()?.client !== client) return;
    session.value = { client };
    follow(client);
  };
  const onError = (error: unknown): void => tell(refusalText(error));
  const visitor = { name: settings.peek().lastName, token: token.peek() };
  client = await RoomClient.join({ site: siteUrl().href, release: RELEASE, room, ...visitor, onChange, onError });
  session.peek()?.client.leave();
  session.value = { client };
  // After the caller has gone to the room's screen.
  setTimeout(() => {
    leaveIfGone();
    onChange();
  });
  return client;
}

function leaveIfGone(): void {
  const { client } = session.peek() ?? {};
  if (!client || client.lobby?.code === roomAbove()) return;
  client.leave();
  session.value = null;
}

trail.subscribe(leaveIfGone);
// The last moves before a reload.
window.addEventListener('pagehide', () => session.peek()?.client.pump());
