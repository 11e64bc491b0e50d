import { Decision, defineSystem, Forfeited, MAX_ROUNDS, Round, RoundDecided, Seat, teamOf, Wins } from 'cellfall';

export default defineSystem({
  name: 'decide-match',
  description:
    'Counts the rounds. The match goes to the first team that has won enough, or else to the last that has not forfeited.',
  ofMatch: true,
  onlyOnEvents: true,
  provides: [Decision],
  reads: [RoundDecided],
  run(world, { read }) {
    const [round, decision, seats] = [world.get(Round), world.get(Decision), world.all(Seat)];
    const { rounds } = world.store(Wins);
    for (const { winner, endMs = world.clock.timeMs } of round.end ? [] : read(RoundDecided).slice(0, 1)) {
      round.end = { endMs, winner, winners: winner === null ? [] : teamOf(world, winner) };
      for (const index of round.end.winners) rounds[seats[index]]++;
    }

    const stayed = [...seats.keys()].filter((index) => !world.has(seats[index], Forfeited));
    const isOneTeam =
      stayed.length > 0 &&
      stayed.length < seats.length &&
      stayed.every((index) => teamOf(world, stayed[0]).includes(index));
    const leader = seats.findIndex((seat) => rounds[seat] >= decision.needed);
    decision.winner = leader >= 0 ? leader : isOneTeam ? stayed[0] : null;
    decision.isOver =
      round.end !== null && (decision.winner !== null || stayed.length === 0 || round.index + 1 >= MAX_ROUNDS);
  },
});
