// Players in rooms of two. A thousand real pages would starve the server of its cores, so these are light: they send moves that
// a bot made beforehand, and play no board. The server is dealt the seed that those were made for.
import { randomUUID } from 'node:crypto';
import http from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { Protocol } from 'colyseus.js';
import { digest32 } from '../src/engine/digest';
import { CHANNEL } from '../src/formats/online/room-messages';
import { SEND_AFTER_MS } from '../src/geometry/tables/online-limits';
import { RoomLink } from '../src/online/room-link';
import { OwnBoard } from '../src/runtime/online/own-board';
import { gameMakerOf, RelayedBoard } from '../src/runtime/online/relayed-board';
import { Lobby } from '../src/server/rooms/lobby';
import { handsOn, NO_GUARDS, tap } from '../tests/support/members';
import { call, newAddress, startServers } from '../tests/support/servers';
import { percentile, report } from './measure';

const { PLAYERS = 1000, MINUTES = 10 } = process.env;
const [SEED, ROUND_MS, PACE] = [7, 60_000, 2.05];
const FRAME_HEAD = Buffer.from([Protocol.ROOM_DATA_BYTES, CHANNEL]);
const TURNING_POINT = /"type":"(round|over|stopped|forfeit)/;
/** One room in so many reads its opponent's moves, and is timed. */
const TIMED_EVERY = 10;

/** A round's messages for each seat. Both play alike, so their attacks cancel, until the loser drops all that comes. */
function record(round: number) {
  const lobby = new Lobby();
  for (const id of [0, 1]) {
    lobby.admit(id, 'Bot');
    lobby.change(id, { isReady: true, handling: NO_GUARDS });
  }
  const makeGame = () => gameMakerOf(lobby.terms())(0, digest32(`${SEED}:${round}`));
  return [0, 1].map((seat) => {
    const own = new OwnBoard(makeGame(), new RelayedBoard(makeGame()));
    const [hands, messages] = [handsOn(own, 6, round, PACE), []];
    let pieces = 0;
    own.game.listen(({ name }) => (pieces += Number(name === 'PieceLocked')));
    for (let timeMs = 1; timeMs <= ROUND_MS + 10_000; timeMs++) {
      own.advanceTo(timeMs);
      if (timeMs < ROUND_MS || seat !== round % 2) hands.act();
      else if (timeMs % 100 === 50) tap(own, 'hard-drop');
      // As often as a page looks.
      if (timeMs % 25 === 0 && own.isDue) {
        const moves = own.takeUnsent();
        const text = JSON.stringify({ type: 'moves', round, ...moves });
        messages.push({ frame: Buffer.concat([FRAME_HEAD, Buffer.from(text)]), untilMs: moves.untilMs, pieces });
      }
    }
    return messages;
  });
}

// Each request and each socket comes from an address of its own, as under the server's limits they must.
const [plainFetch, plainRequest] = [fetch, http.request];
globalThis.fetch = (url, options) => plainFetch(url, { ...options, headers: { 'X-Forwarded-For': newAddress() } });
http.request = (options) =>
  plainRequest({ ...options, headers: { ...options.headers, 'X-Forwarded-For': newAddress() } });

const recorded = [0, 1, 2].map(record);
const servers = await startServers({ TEST_SEED: String(SEED) });
process.on('exit', () => {
  console.error(servers.log());
  void servers.kill('SIGKILL');
});
const sites = servers.all.map(({ site }) => site);
const { release } = await call(sites[0], 'host.json');
const tally = { pieces: 0, playedMs: 0, messages: 0, matches: 0, faults: 0 };
/** From when some moves were due to be sent to their arrival at the opponent, with the server's run of them in between. */
let delays: number[] = [];

/** `dueMs` has, for each seat of the room, when the moves up to each time were due. Resolves with the room's code. */
function enter(site: string, room: string, dueMs: Map<number, number>[], isTimed: boolean): Promise<string> {
  const request = { release, room, name: 'Bot', token: randomUUID() };
  let [seat, round, timer] = [-1, -1, undefined];
  const ready = () => link.send({ type: 'ready', isReady: true, handling: NO_GUARDS });

  function sendFrom(index: number, zeroMs: number) {
    const { pieces, untilMs, frame } = recorded[round][seat][index];
    const atMs = zeroMs + untilMs;
    timer = globalThis.setTimeout(() => {
      if (isTimed) dueMs[seat].set(untilMs, Math.min(atMs, performance.now()));
      socket.send(frame);
      const last = recorded[round][seat][index - 1] ?? { pieces: 0, untilMs: 0 };
      tally.pieces += pieces - last.pieces;
      tally.playedMs += untilMs - last.untilMs;
      tally.messages++;
      sendFrom(index + 1, zeroMs);
    }, atMs - performance.now());
  }

  function take(event, nowMs: number) {
    if (event.type === 'moves' && event.seat !== seat && dueMs[event.seat].has(event.untilMs))
      delays.push(performance.now() - dueMs[event.seat].get(event.untilMs));
    if (event.type === 'round') {
      round++;
      dueMs[seat].clear();
      // No two pages send in step.
      sendFrom(0, performance.now() + event.startMs - nowMs + Math.random() * SEND_AFTER_MS);
    }
    if (event.type === 'round-over') clearTimeout(timer);
    if (event.type === 'over') {
      tally.matches += 0.5;
      ready();
    }
    if (event.type === 'stopped' || event.type === 'forfeit') tally.faults++;
  }

  function onConnected() {
    socket = link.room.connection.transport.ws;
    if (!isTimed) skim(socket);
    ready();
  }

  /** Only what says that a round or a match has begun or ended gets as far as the link. */
  function skim(socket) {
    const [listener] = socket.listeners('message');
    socket.removeAllListeners('message').binaryType = 'nodebuffer';
    socket.on('message', (bytes: Buffer) => {
      const text = bytes.toString('latin1');
      if (!text.includes('untilMs') || TURNING_POINT.test(text))
        listener.call(socket, new Uint8Array(bytes).buffer, true);
      else link.silence.refresh();
    });
  }

  let onLobby, socket;
  const link = new RoomLink(site, {
    request: () => request,
    patienceMs: () => 0,
    onMessage(message) {
      if (message.type === 'lobby') onLobby(message.lobby.code);
      if (message.type === 'match')
        [seat, round] = [message.terms.players.findIndex(({ id }) => id === message.you), -1];
      if (message.type === 'events') for (const event of message.events) take(event, message.nowMs);
      if (message.type === 'refused') tally.faults++;
    },
    onConnection: (isUp) => (isUp ? onConnected() : tally.faults++),
    onClosed: () => tally.faults++,
  });
  return new Promise((resolve, reject) => ((onLobby = resolve), link.connect().catch(reject)));
}

const healths = () => Promise.all(sites.map((site) => call(site, 'api/health')));
const startMs = performance.now();
// They come over the first minute, each by the next process, so with two, half of the guests are passed on.
for (let room = 0; room < PLAYERS / 2; room++) {
  const dueMs = [new Map(), new Map()];
  const isTimed = Math.floor(room / 4) % TIMED_EVERY === 0;
  const code = await enter(sites[room % sites.length], 'new', dueMs, isTimed);
  await enter(sites[(room >> 1) % sites.length], code, dueMs, isTimed);
  await setTimeout(startMs + (room * 120_000) / PLAYERS - performance.now());
}

let before = await healths();
for (let minute = 2; minute <= MINUTES; minute++) {
  delays = [];
  await setTimeout(60_000);
  const now = await healths();
  report(`minute ${minute}: relay with ${PLAYERS} players, 95th percentile`, percentile(delays, 0.95), 'ms');
  for (const [at, { connections, memoryBytes, cpuMs }] of now.entries()) {
    report(`  resident memory of a process with ${connections} players`, memoryBytes / 1e6, 'MB');
    report('  its CPU time for each player', (cpuMs - before[at].cpuMs) / 60 / connections, 'ms a second');
  }
  before = now;
}
report('pieces a second of a player in a round', (tally.pieces * 1000) / tally.playedMs, '');
report('  and messages', (tally.messages * 1000) / tally.playedMs, '');
report('matches played to their end', tally.matches, '');
report('refusals, drops, forfeits and stopped matches', tally.faults, '');
await servers.stop();
process.exit();
