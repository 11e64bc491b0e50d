import { Decision, Forfeited, Round, RoundDecided, Seat, Wins } from '../../components/match';
import { defineSystem } from '../../engine/system';
import { without } from '../../engine/world';
import { MAX_ROUNDS } from '../../geometry/tables/match-limits';

export default defineSystem({
  name: 'decide-match',
  description:
    'Counts the rounds. The match goes to the first who has won enough, or else to the last who has not forfeited.',
  reads: [RoundDecided],
  run(world, { read }) {
    const [round, decision, seats] = [world.get(Round), world.get(Decision), world.all(Seat)];
    const { rounds } = world.store(Wins);
    const end = read(RoundDecided).at(0);
    if (end && !round.end) {
      round.end = end;
      if (end.winner !== null) rounds[seats[end.winner]]++;
    }

    const stayed = world.all(Seat, without(Forfeited));
    const winner = seats.find((seat) => rounds[seat] >= decision.needed) ?? (stayed.length === 1 ? stayed[0] : null);
    decision.winner = winner === null ? null : world.store(Seat).index[winner];
    decision.isOver = round.end !== null && (winner !== null || stayed.length === 0 || round.index + 1 >= MAX_ROUNDS);
  },
});
