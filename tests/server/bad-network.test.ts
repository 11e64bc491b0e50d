import { expect, onTestFinished, test } from 'vitest';
import { Attack } from '../../src/components/versus';
import { createStream, draw } from '../../src/engine/random';
import { playMatchReplay } from '../../src/runtime/match';
import { IS_LONG } from '../support/long-run';
import { handsOn, join, tap, until } from '../support/members';
import { startNetwork } from '../support/network';
import { startServers } from '../support/servers';

/** A match is played in one process, so the second run of these tests, with two, adds little by playing as many. */
const MATCHES = process.env.TEST_REDIS && !IS_LONG ? 25 : 100;
const AT_ONCE = 50;
/** The bots play for about this long, and then one gives up by dropping everything. */
const PLAY_MS = 5000;

/** A busy machine can drop a connection before the match too. Then this asks again, as a person would. */
function askUntil(member, ask: () => void, isDone: () => unknown) {
  let lobbyAtDrop = null;
  ask();
  return until(() => {
    if (isDone()) return true;
    if (!member.isConnected) lobbyAtDrop = member.lobby;
    else if (lobbyAtDrop && member.lobby !== lobbyAtDrop) {
      lobbyAtDrop = null;
      ask();
    }
  });
}

const isReady = ({ match, lobby, you }) =>
  match || lobby.isPlaying || lobby.members.find(({ id }) => id === you).isReady;

/** The seed decides the delays, the drops and the bots. The server deals the pieces. */
async function playMatch(servers, seed: number) {
  const stream = createStream(seed, 'network');
  const members = [];
  for (const site of [servers.first, servers.second]) {
    const token = `the-token-of-${members.length}`;
    const network = await startNetwork(site, () => 150 + draw(stream, 101));
    const enter = () => join(network.site, members[0]?.lobby.code ?? 'new', `P${members.length}`, { token });
    // As a person would, when a busy machine has made the first try time out.
    const member = await enter().catch(enter).catch(enter);
    onTestFinished(() => (member.leave(), network.close()));
    members.push(
      Object.assign(member, { network, dropAtMs: draw(stream, PLAY_MS), quitAtMs: PLAY_MS + draw(stream, 1000) }),
    );
  }
  const chooseRules = () => members[0].send({ type: 'rules', mode: 'versus', attackTable: 'classic', wins: 1 });
  await askUntil(members[0], chooseRules, () => members.every(({ lobby }) => lobby.rules.wins === 1));
  await Promise.all(members.map((member) => askUntil(member, member.ready, () => isReady(member))));
  await until(() => members.every(({ match }) => match?.round));

  const hands = members.map(({ match }, seat) => handsOn(match.round.own, 3, seed * 2 + seat, 5));
  await until(() => {
    for (const [seat, member] of members.entries()) {
      const { own, end } = member.match.round;
      while (!end && own.timeMs + 20 <= member.roundMs()) {
        own.advanceTo(own.timeMs + 20);
        if (own.timeMs > member.quitAtMs) tap(own, 'hard-drop');
        else hands[seat].act();
      }
      if (own.timeMs < member.dropAtMs) continue;
      member.network.cut();
      member.dropAtMs = Infinity;
    }
    return members.every(({ match, closedBy }) => match.ending ?? closedBy);
  });
  return members;
}

test(`with 200 ms of delay each way, jitter and drops, ${MATCHES} matches end with every page and the server agreeing`, async () => {
  const servers = await startServers();
  onTestFinished(servers.stop);
  const matches = [];
  await Promise.all(
    Array.from({ length: AT_ONCE }, async (_, first) => {
      await new Promise((resolve) => setTimeout(resolve, first * 100));
      for (let seed = first; seed < MATCHES; seed += AT_ONCE) matches.push(await playMatch(servers, seed));
    }),
  );
  expect(matches).toHaveLength(MATCHES);

  let sent = 0;
  for (const [ada, bea] of matches) {
    // A page closes if any board's hash is not the server's.
    expect([ada.closedBy, bea.closedBy, ada.errors, bea.errors]).toEqual([null, null, [], []]);
    expect([ada.match.ending, bea.match.ending]).toEqual(['over', 'over']);
    const [replay, score] = [ada.match.replay(), ada.match.score()];
    expect(bea.match.score()).toEqual(score);
    expect(bea.match.replay().rounds).toEqual(replay.rounds);
    const played = playMatchReplay(replay);
    expect(played.score()).toEqual(score);
    for (const game of played.games) sent += game.world.get(Attack).sent;
  }
  // Hundreds, unless the machine is too busy to let the bots play.
  expect(sent).toBeGreaterThan(0);
  expect(servers.log()).toBe('');
});
