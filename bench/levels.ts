import { skillOf } from '../src/bot/levels';
import { think } from '../src/bot/think';
import { findSystem } from '../src/rulesets/system-catalogue';
import { createBlockGame } from '../src/runtime/blocks/block-game';
import { createMatch } from '../src/runtime/match/create-match';
import { playRound } from './bot-games';
import { report } from './measure';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const botOf = (level: number, pace = skillOf(level).pace) => ({ skill: { ...skillOf(level), pace }, answer: think });

const beaten = SEEDS.filter((seed) => {
  const match = createMatch({ seed, players: [{}, { bot: 1 }] });
  const [beginner] = match.games as ReturnType<typeof createBlockGame>[];
  beginner.retune([{ system: findSystem('autoplay'), params: { pace: 0.5 } }, ...beginner.systems]);
  match.advance(3_600_000);
  return match.view().winner === 0;
});
report('rounds of 20 that autoplay at 0.5 pieces/s wins against level 1', beaten.length, '');

for (let level = 2; level <= 10; level++) {
  for (const pace of [undefined, 2]) {
    const bots = [botOf(level, pace), botOf(level - 1, pace)];
    const wins = SEEDS.filter((seed) => playRound(bots, seed, Infinity).winner === 0).length;
    report(pace ? '  at an equal pace' : `rounds of 20 that level ${level} wins against the one below`, wins, '');
  }
}
