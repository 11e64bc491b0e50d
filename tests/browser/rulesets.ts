import { readFileSync } from 'node:fs';

const marathon = JSON.parse(readFileSync('tests/fixtures/replays/marathon.json', 'utf8'));

/** A ruleset file: Marathon with some more systems, which stand before `game-over`. */
export function rulesetWith(name: string, ...added: { name: string; params?: object }[]) {
  const systems = marathon.systems.toSpliced(-2, 0, ...added);
  return { format: 'cellfall-ruleset', version: 1, name, base: 'marathon', well: marathon.well, systems };
}
