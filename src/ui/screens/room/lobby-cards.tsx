import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { LobbyView, Member } from '../../../formats/online/room-messages';
import { problem } from '../../../formats/reading/problems';
import { seatingOf, sidesOf } from '../../../formats/replay/seating';
import { LEVEL_PARAM, MAX_PLAYERS } from '../../../geometry/tables/match-limits';
import { BOT_OFFER_MS, FIRST_RATING } from '../../../geometry/tables/online-limits';
import { texts } from '../../../locales/en/core';
import { matchTexts } from '../../../locales/en/matches';
import { onlineTexts } from '../../../locales/en/online';
import { formatNumber } from '../../../locales/format';
import { reasonOf } from '../../../locales/reason';
import { TeamBadge } from '../../../player/match/standing';
import { namesOf } from '../../match/match-words';
import { startAgainstBot } from '../../match/play-match';
import { sendToRoom, setReady, showRoom } from '../../online/room-session';
import { goUp } from '../../route/route';
import { toast } from '../../stores/notices';
import { ask } from '../../stores/overlays';
import { siteUrl } from '../../stores/server';
import { Button } from '../../widgets/button';
import { Steering } from '../../widgets/shortcut';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { nextBot, SeatFields } from '../versus/seat-fields';
import { RoomRules } from './room-rules';
import { ScriptNote } from '../../files/script-note';

interface LobbyProps {
  readonly lobby: LobbyView;
  readonly you: number;
  readonly isConnected: boolean;
}

function stateOf({ isHere, plays, isReady }: Member): keyof typeof onlineTexts.states {
  return !isHere ? 'away' : !plays ? 'watches' : isReady ? 'ready' : 'notReady';
}

function copyLink(): void {
  document.querySelector<HTMLInputElement>('.room-link input')?.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- A page over plain HTTP has no other way to the clipboard.
  toast(document.execCommand('copy') ? texts.sharing.copied : texts.sharing.copyByHand);
}

function describeWait({ members, isPlaying, isQuick }: LobbyView): string {
  const players = members.filter(({ plays }) => plays);
  if (isPlaying) return onlineTexts.waits.playing;
  if (players.length < 2) return onlineTexts.waits[isQuick ? 'stranger' : 'friend'];
  if (sidesOf(players).length < 2) return reasonOf(problem('oneTeam'));
  return onlineTexts.waits.ready(players.filter(({ isReady }) => isReady).length, players.length);
}

/** The offer goes up a level for so much rating. */
const RATING_A_LEVEL = 100;

/** After a wait, a bot of about the player's strength. */
function BotOffer({ rating = FIRST_RATING }: { rating?: number }): JSX.Element | null {
  const [isDue, setDue] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(setDue, BOT_OFFER_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const level = Math.min(Math.max(3 + Math.round((rating - FIRST_RATING) / RATING_A_LEVEL), 1), LEVEL_PARAM.max);
  const play = (): void => {
    goUp();
    void startAgainstBot(level);
  };
  return isDue ? <Button label={onlineTexts.ratings.playBot(level)} onPress={play} isPrimary /> : null;
}

/** A room between matches: who is in it, how to ask others in, and the rules. */
export function LobbyCards({ lobby, you, isConnected }: LobbyProps): JSX.Element {
  const { code, members, isPlaying, isQuick, isGathering } = lobby;
  const { plays = false, isReady = false } = members.find(({ id }) => id === you) ?? {};
  const isHost = members[0].id === you && !isQuick;
  const [players, ready] = [members.filter((each) => each.plays), members.filter((each) => each.isReady)];
  const names = namesOf(members);
  const link = siteUrl(`#/room/${code}`).href;
  const canSeat = (member: Member): boolean => member.plays && !isPlaying && !isQuick && (isHost || member.id === you);
  const takeRole = (): void => sendToRoom({ type: 'role', plays: !plays });
  const main = isPlaying
    ? { label: onlineTexts.toMatch, onPress: () => showRoom(true) }
    : plays
      ? { label: onlineTexts[isReady ? 'notReady' : 'ready'], onPress: () => setReady(!isReady) }
      : { label: onlineTexts.takeSeat, onPress: takeRole, isIdle: players.length >= MAX_PLAYERS };
  const hasOnlyBots = members.length > 1 && members.every(({ id, bot }) => bot ?? id === you);
  const leave = (): void => (hasOnlyBots ? void ask(onlineTexts.closeRoom).then((isYes) => isYes && goUp()) : goUp());
  useScreenKeys({ Enter: isGathering ? undefined : main.onPress, Escape: leave });

  return (
    <main class="page match-menu room">
      <section class="card">
        <div class="heading">
          <h1>{isQuick ? onlineTexts.quick : onlineTexts.room(code)}</h1>
          <Button label={onlineTexts.leave} shortcut="Escape" onPress={leave} />
        </div>
        <p class="note room-wait" role="status">
          {isConnected ? describeWait(lobby) : onlineTexts.reconnecting}
        </p>
        {isGathering && <BotOffer rating={members.find(({ id }) => id === you)?.rating} />}
        {!isGathering && (
          <div class="actions" data-row>
            <Button {...main} shortcut="Enter" isPrimary={!isReady} />
            {plays && <Button label={onlineTexts.onlyWatch} onPress={takeRole} />}
          </div>
        )}
        <ol class="members">
          {members.map((member, index) => (
            <li key={member.id} data-state={stateOf(member)} aria-current={member.id === you || undefined}>
              <TeamBadge team={member.team} />
              <bdi>{names[index]}</bdi>
              <small>
                {[
                  member.id === you && onlineTexts.you,
                  index === 0 && !isQuick && onlineTexts.host,
                  isQuick && (member.rating === undefined ? onlineTexts.ratings.unrated : formatNumber(member.rating)),
                  !canSeat(member) && member.handicap && texts.match.handicap(member.handicap),
                ]
                  .filter(Boolean)
                  .join(', ')}
              </small>
              <b>{onlineTexts.states[stateOf(member)]}</b>
              {canSeat(member) && (
                <SeatFields
                  name={names[index]}
                  seating={seatingOf(member)}
                  canRemove={member.bot !== undefined}
                  onChange={(seating) => sendToRoom({ type: 'seat', id: member.id, seating })}
                />
              )}
            </li>
          ))}
        </ol>
        {isHost && !isPlaying && players.length < MAX_PLAYERS && (
          <Button label={matchTexts.addBot} onPress={() => sendToRoom({ type: 'seat', seating: nextBot(players) })} />
        )}
        {isHost && !isPlaying && ready.some(({ bot }) => !bot) && sidesOf(ready).length > 1 && (
          <Button label={onlineTexts.startNow} onPress={() => sendToRoom({ type: 'start' })} />
        )}
      </section>
      <section class="card quiet">
        <h2>{onlineTexts.invite}</h2>
        <p class="room-code">{code}</p>
        <div class="text-field room-link">
          <input
            aria-label={onlineTexts.link}
            readOnly
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </div>
        {/^(127\.|localhost|\[::1)/.test(location.host) && <p class="note">{onlineTexts.onlyHere}</p>}
        <div class="tools minor" data-row>
          <Button label={onlineTexts.copyLink} onPress={copyLink} />
        </div>
        <RoomRules rules={lobby.rules} canChoose={isHost && !isPlaying} />
        <ScriptNote scripts={lobby.rules.scripts} />
      </section>
      <Steering hasChoices={isHost} />
    </main>
  );
}
