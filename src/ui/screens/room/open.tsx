import type { JSX } from 'preact';
import { onlineTexts } from '../../../locales/en/online';
import { twoDisplays } from '../../match/play-match';
import { codeIn } from '../../online/room-code';
import { enterRoom, session } from '../../online/room-session';
import { show } from '../../route/route';
import { tell } from '../../stores/notices';
import { restoreRulesets } from '../../stores/rulesets';
import { lookForServer } from '../../stores/server';
import { LobbyCards } from './lobby-cards';
import { OnlineMatchScreen } from './online-match-screen';
import { RoomDoor } from './room-door';
import '../versus/versus.css';
import './room.css';

export async function openRoom(id: string): Promise<JSX.Element | null> {
  const code = codeIn(id);
  if (code && code !== id) show({ path: `/room/${code}` });
  const [isHosted] = await Promise.all([session.peek() !== null || lookForServer(), restoreRulesets()]);
  if (!isHosted || !code) tell(isHosted ? onlineTexts.notACode : onlineTexts.noServer);
  // So that a match need not wait for them.
  else twoDisplays().catch(() => undefined);
  return isHosted && code ? <RoomScreen key={code} code={code} /> : null;
}

/** After a reload the room is joined again. If that fails, its own screen opens, and says why. */
export async function openOnlineMatch(code: string): Promise<JSX.Element | null> {
  const isIn = session.peek()?.client.lobby?.code === code;
  const [displays, joined] = await Promise.all([twoDisplays(), isIn || enterRoom(code).catch(() => false)]);
  return joined ? <OnlineMatchScreen displays={displays} /> : null;
}

function RoomScreen({ code }: { code: string }): JSX.Element {
  const { client } = session.value ?? {};
  if (client?.lobby?.code !== code || client.closedBy) return <RoomDoor code={code} closedBy={client?.closedBy} />;
  return <LobbyCards lobby={client.lobby} you={client.you} isConnected={client.isConnected} />;
}
