// The server's match and the pages' matches, joined by queues on a clock that the test moves.
import { recordedSystems } from '../../src/formats/replay/replay';
import { ONLINE_COUNTDOWN_MS } from '../../src/geometry/tables/online-limits';
import { carriedBy } from '../../src/rulesets/resolved-ruleset';
import { usualMatchMode } from '../../src/runtime/blocks/options';
import { matchRuleset, withResign } from '../../src/runtime/match/match-ruleset';
import { HostedMatch } from '../../src/runtime/online/hosted-match';
import { JoinedMatch } from '../../src/runtime/online/joined-match';
import { handsOn, NO_GUARDS } from './members';

/** `players` is a count, or a list of how the seats are filled. A bot's page is a watcher's. */
export function table({
  players = 2,
  wins = 1,
  delayMs = 100,
  seed = 1,
  mode = usualMatchMode(),
  systems = mode.systems,
  rules = {},
  matchSystems = undefined,
} = {}) {
  const seatings = typeof players === 'number' ? Array(players).fill({}) : players;
  const seats = seatings.map((seating, id) => ({
    id,
    ...(!seating.bot && { name: `P${id}` }),
    ...seating,
    handling: NO_GUARDS,
  }));
  const resolved = withResign(matchRuleset(mode, rules, systems, matchSystems));
  const lists = {
    systems: recordedSystems(resolved.systems),
    matchSystems: recordedSystems(resolved.match),
    ...carriedBy(resolved),
  };
  const terms = { id: 'm', mode: 'versus', wins, players: seats, well: resolved.well, ...lists };
  const server = new HostedMatch(terms, seed, 0);
  const log = [];
  let [nowMs, queue] = [0, []];
  const tell = (happening) => {
    const events = server.take(happening, nowMs);
    log.push(...events.map((event) => ({ ...JSON.parse(JSON.stringify(event)), nowMs })));
  };
  const pages = seats.map(({ id, bot }) => ({
    match: new JoinedMatch(terms, bot ? -1 : id),
    isOnline: true,
    delayMs,
    rate: 1,
    play: null,
  }));

  function step() {
    nowMs += 10;
    if (nowMs % 200 === 0) tell({ type: 'tick' });
    for (const [, happening] of queue.filter(([dueMs]) => dueMs <= nowMs)) tell(happening);
    queue = queue.filter(([dueMs]) => dueMs > nowMs);
    for (const [seat, { match, isOnline, rate, play, delayMs }] of pages.entries()) {
      if (isOnline) match.take(log.slice(match.eventCount).filter((event) => event.nowMs + delayMs <= nowMs));
      const { own, startMs, index, end } = match.round ?? {};
      if (!own || end || nowMs < startMs) continue;
      own.advanceTo(rate < 1 ? own.timeMs + 10 * rate : nowMs - startMs);
      play?.(own);
      const moves = isOnline && own.isDue && own.takeUnsent();
      if (moves) queue.push([nowMs + delayMs, { type: 'moves', seat, round: index, ...moves }]);
    }
  }
  const run = (ms: number) => Array.from({ length: ms / 10 }, step);
  run(200 + ONLINE_COUNTDOWN_MS);
  const finish = () => {
    while (pages.some(({ match, isOnline }) => isOnline && !match.ending)) step();
  };
  return { server, pages, log, run, finish, tell, own: (seat: number) => pages[seat].match.round.own };
}

export function bot(level: number, pace: number) {
  const hands = new Map();
  return (own) => {
    if (!hands.has(own)) hands.set(own, handsOn(own, level, level, pace));
    hands.get(own).act();
  };
}
