// 200 players in 100 rooms on one server process. They are real clients on the same machine. Those of ten rooms are here, and
// are timed. The rest are in another process, which is too busy with their boards to tell the time well.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setPriority } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { JoinedMatch } from '../src/runtime/online/joined-match';
import { handsOn, join, until } from '../tests/support/members';
import { call, newAddress, startServers } from '../tests/support/servers';
import { percentile, report } from './measure';

const [TIMED_ROOMS, OTHER_ROOMS] = [10, 90];
const MINUTES = Number(process.env.MINUTES ?? 10);
/** A little over two, since the bots press keys only every 25 ms. */
const PACE = 2.45;

const plainFetch = fetch;
globalThis.fetch = (url, options) => plainFetch(url, { ...options, headers: { 'X-Forwarded-For': newAddress() } });

/** From the sending of some moves to their arrival at the opponent, with the server's run of them in between. */
let delays: number[] = [];
const sentAtMs = new Map<string, number>();
const { take } = JoinedMatch.prototype;
JoinedMatch.prototype.take = function (events) {
  for (const event of events) {
    if (event.type !== 'moves' || event.seat === this.seat) continue;
    const key = `${this.terms.id} ${event.seat} ${event.untilMs}`;
    if (sentAtMs.has(key)) delays.push(performance.now() - sentAtMs.get(key)!);
    sentAtMs.delete(key);
  }
  take.call(this, events);
};

const [, , givenSite] = process.argv;
const servers = givenSite ? null : await startServers();
const site = givenSite ?? servers.first;
const others = servers && fork(process.argv[1], [site]);
if (!servers) setPriority(10);

const members = [];
for (let room = 0; room < (servers ? TIMED_ROOMS : OTHER_ROOMS) * 2; room++) {
  const member = await join(site, room % 2 ? members.at(-1).lobby.code : 'new', `P${room}`);
  const send = member.send.bind(member);
  member.send = (message) => {
    if (message.type === 'moves')
      sentAtMs.set(`${member.match.terms.id} ${member.match.seat} ${message.untilMs}`, performance.now());
    send(message);
  };
  members.push(member);
}

let [pieces, playedMs, matches] = [0, 0, 0];
const hands = new WeakMap();
function play(member, index: number) {
  const { round, ending } = member.match ?? { ending: 'none' };
  if (ending && !member.lobby.members.find(({ id }) => id === member.you).isReady) member.ready();
  if (!round?.own || round.end) return;
  const { own } = round;
  if (!hands.has(own)) {
    hands.set(own, handsOn(own, 2, index, PACE));
    own.game.listen(({ name }) => (pieces += Number(name === 'PieceLocked' && !own.isRedoing)));
    matches += Number(round.index === 0) / 2;
  }
  own.advanceTo(member.roundMs());
  hands.get(own).act();
  playedMs += Math.max(own.timeMs - (round.countedMs ?? 0), 0);
  round.countedMs = own.timeMs;
  round.boards[1 - member.match.seat].play();
}
members.forEach((member, index) => setInterval(play, 25, member, index));
await until(() => members.every((member) => member.roundMs() > 0));

const tally = () => [
  pieces,
  playedMs,
  matches,
  members.filter(({ errors, closedBy }) => errors.length || closedBy).length,
];
if (!servers) {
  process.on('message', () => process.send!(tally()));
  process.on('disconnect', () => process.exit());
} else {
  for (let minute = 1; minute <= MINUTES; minute++) {
    delays = [];
    await setTimeout(60_000);
    const { memoryBytes, connections } = await call(site, 'api/health');
    report(`minute ${minute}: relay with ${connections} players, 95th percentile`, percentile(delays, 0.95), 'ms');
    report("  the server's resident memory", memoryBytes / 1e6, 'MB');
  }
  others.send('tally');
  const [theirs] = await once(others, 'message');
  const [allPieces, allMs, allMatches, cutOff] = tally().map((own, index) => own + theirs[index]);
  report('pieces a second of a player', (allPieces * 1000) / allMs, '');
  report('matches begun', allMatches, '');
  report('members that were refused or cut off', cutOff, '');
  await servers.stop();
  process.exit();
}
