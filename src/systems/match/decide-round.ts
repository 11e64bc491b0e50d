import { Board, defineSystem, Lost, Round, RoundDecided, Seat, teamOf, without, Won } from 'cellfall';

export default defineSystem({
  name: 'decide-round',
  description:
    'Ends the round when one team is left, or when a board meets its goal. Of those that meet it together, the highest score wins.',
  ofMatch: true,
  onlyOnEvents: true,
  emits: [RoundDecided],
  run(world, { emit }) {
    const [round, seats, won] = [world.get(Round), world.all(Seat), world.all(Won)];
    if (round.end || won.length + world.all(Lost).length === 0) return;
    const [{ timeMs, score }, { index }] = [world.store(Board), world.store(Seat)];
    const outAtMs = (seat: number): number => (world.has(seat, Lost) ? timeMs[seat] : Infinity);
    const teams = seats.map((_, at) => teamOf(world, at)).filter(([first], at) => first === at);
    const teamsOutAtMs = teams
      .map((team) => Math.max(...team.map((at) => outAtMs(seats[at]))))
      .sort((a, b) => (a < b ? -1 : 1));
    const endMs = Math.min(...won.map((seat) => timeMs[seat]), teamsOutAtMs[Math.max(teams.length - 2, 0)]);
    if (endMs === Infinity) return;
    round.decidedByMs = endMs;
    if (world.all(Seat, without(Won), without(Lost)).some((seat) => timeMs[seat] < endMs)) return;

    const first = won.filter((seat) => timeMs[seat] === endMs);
    const best = first.filter((seat) => first.every((other) => score[other] <= score[seat]));
    const left = (best.length > 0 ? best : seats.filter((seat) => outAtMs(seat) > endMs)).map((seat) => index[seat]);
    const isOneTeam = left.length > 0 && left.every((at) => teamOf(world, left[0]).includes(at));
    emit(RoundDecided, { endMs, winner: isOneTeam ? left[0] : null });
  },
});
