import { Board, Lost, Round, RoundDecided, Seat, Won } from '../../components/match';
import { defineSystem } from '../../engine/system';
import { without } from '../../engine/world';

export default defineSystem({
  name: 'decide-round',
  description:
    'Ends the round when one board is left, or when one meets its goal. Of those that meet it together, the highest score wins.',
  emits: [RoundDecided],
  run(world, { emit }) {
    const round = world.get(Round);
    const [seats, won, lost] = [world.all(Seat), world.all(Won), world.all(Lost)];
    if (round.end || (won.length === 0 && lost.length < seats.length - 1)) return;

    const { timeMs, score } = world.store(Board);
    const lastLossMs = lost
      .map((seat) => timeMs[seat])
      .sort((a, b) => a - b)
      .at(seats.length - 2);
    const endMs = (round.decidedByMs = Math.min(...won.map((seat) => timeMs[seat]), lastLossMs ?? Infinity));
    if (world.all(Seat, without(Won), without(Lost)).some((seat) => timeMs[seat] < endMs)) return;

    const winners = won.filter((seat) => timeMs[seat] === endMs);
    const left = winners.length > 0 ? winners : seats.filter((seat) => !lost.includes(seat) || timeMs[seat] > endMs);
    const best = left.filter((seat) => left.every((other) => score[other] <= score[seat]));
    emit(RoundDecided, { endMs, winner: best.length === 1 ? world.store(Seat).index[best[0]] : null });
  },
});
