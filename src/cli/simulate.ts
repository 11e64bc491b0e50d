import { existsSync } from 'node:fs';
import { quote, type NumberParam } from '../engine/params';
import { readRulesetFile } from '../formats/reading/file-bytes';
import { RULESET } from '../formats/ruleset/ruleset-file';
import { LEVEL_PARAM } from '../geometry/tables/match-limits';
import { MODES } from '../modes/catalogue';
import type { Mode } from '../rulesets/mode';
import {
  balanceOf,
  isNeverWon,
  playOnce,
  TRIAL_BOT,
  TRIAL_PARAMS,
  type Balance,
  type Spread,
} from '../runtime/blocks/simulate';
import { suitsFastSearch } from '../runtime/bot/fast-rules';
import { modeOf, shippedRulesets } from '../runtime/lists/ruleset-mode';
import { readNumbers } from './numbers';
import { hideProgress, showProgress } from './progress';
import { readFile } from './read-file';

export const SIMULATE_NUMBERS = {
  games: { default: 100, min: 1, max: 100_000 },
  seed: { default: 1, min: 0, max: 0xffff_ffff },
  pace: TRIAL_PARAMS.pace,
  cap: TRIAL_PARAMS.capSeconds,
  bot: { ...LEVEL_PARAM, default: TRIAL_BOT },
} satisfies Record<string, NumberParam>;

type Flags = Partial<Record<keyof typeof SIMULATE_NUMBERS, string>> & { json?: boolean };

/** Has the autoplayer play a mode, or a ruleset and its base mode, and prints how the games went. */
export async function simulate(what: string, flags: Flags): Promise<void> {
  const { games, seed, pace, cap: capSeconds, bot: level } = readNumbers(SIMULATE_NUMBERS, flags);
  const bot = flags.bot === undefined ? undefined : level;
  const subjects = await findSubjects(what);
  const results = subjects.map(([name, mode], index) => {
    const played = Array.from({ length: games }, (_, game) => {
      showProgress(index * games + game, subjects.length * games);
      return playOnce(mode, seed + game, { pace, capSeconds, bot });
    });
    return { name, ...balanceOf(played), ...(isNeverWon(mode, played) && { neverWon: true }) };
  });
  hideProgress();

  const heading = `${games} ${games === 1 ? 'game' : 'games'} from seed ${seed}, by ${bot ? `the bot at level ${bot}` : 'the autoplayer'} at ${pace} pieces/s, each for at most ${capSeconds} s`;
  const remark = bot
    ? results[0].neverWon &&
      "It has a goal that the bot never reached. It can't be won, or not by the bot within --cap."
    : !suitsFastSearch(subjects[0][1].resolved) &&
      `The autoplayer only clears rows, and knows nothing of these rules. With --bot ${TRIAL_BOT}, the bot plays by them.`;
  if (flags.json) console.log(JSON.stringify({ seed, pace, capSeconds, bot, results }, null, 2));
  else console.log([heading, ...results.map(describe), ...(remark ? [remark] : [])].join('\n\n'));
}

async function findSubjects(what: string): Promise<[name: string, mode: Mode][]> {
  const mode = MODES.get(what) ?? MODES.get(what.toLowerCase());
  if (mode) return [[mode.name, mode]];
  const shipped = shippedRulesets();
  const file = existsSync(what)
    ? await readFile(what, RULESET, readRulesetFile)
    : shipped.find(({ name }) => name.toLowerCase() === what.toLowerCase());
  const base = file && MODES.get(file.base);
  if (file && base)
    return [
      [file.name || what, modeOf(file)],
      [base.name, base],
    ];
  const known = [...MODES.keys(), ...shipped.map(({ name }) => name.toLowerCase())];
  throw new Error(`${quote(what)} is neither a file nor one of ${known.join(', ')}.`);
}

function describe({ name, won, lost, capped, timeMs, score, lines, figures }: Balance & { name: string }): string {
  const cellsOf = ({ low, median, high }: Spread, format: (value: number) => string = String): string[] =>
    [low, median, high].map(format);
  const rows = Object.entries({
    '': ['10%', 'median', '90%'],
    'survival (s)': cellsOf(timeMs, (ms) => (ms / 1000).toFixed(1)),
    score: cellsOf(score),
    lines: cellsOf(lines),
  });
  for (const [figure, spread] of Object.entries(figures))
    rows.push([figure, cellsOf(spread, (value) => String(Number(value.toFixed(3))))]);
  const labelWidth = Math.max(14, ...rows.map(([label]) => label.length));
  const width = Math.max(10, ...rows.flatMap(([, cells]) => cells.map((cell) => cell.length + 2)));
  return [
    `${name}: ${won} won, ${lost} lost, ${capped} reached the cap`,
    ...rows.map(
      ([label, cells]) => `  ${label.padEnd(labelWidth)}${cells.map((cell) => cell.padStart(width)).join('')}`,
    ),
  ].join('\n');
}
