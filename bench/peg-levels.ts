// How often the aiming bot wins each level of Pegs. The levels are listed in this order.
import { loadPhysics } from '../src/physics/rapier';
import { shippedPegLevels } from '../src/runtime/pegs/peg-levels';
import { playPegs } from './aiming-bot';
import { report } from './measure';

const GAMES = Number(process.env.GAMES ?? 100);

await loadPhysics();
for (const level of shippedPegLevels().filter(({ name }) => name.match(process.env.LEVEL ?? ''))) {
  const results = Array.from({ length: GAMES }, (_, seed) => playPegs(level, seed).result);
  report(`${level.name}: games won of ${GAMES}`, results.filter(({ status }) => status === 'won').length, '');
}
