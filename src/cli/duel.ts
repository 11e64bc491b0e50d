import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bagAfter, PROTOCOL_WELL } from '../bot/protocol';
import { think } from '../bot/think';
import { Tally } from '../components/records';
import { Queue } from '../components/resources';
import { Attack } from '../components/versus';
import { checkParam, quote, refusal, type NumberParam } from '../engine/params';
import type { MatchReplay } from '../formats/replay/match-replay';
import { ATTACK_TABLES, LEVEL_PARAM } from '../geometry/tables/match-limits';
import { usualMatchMode } from '../runtime/blocks/options';
import { PACE_PARAM } from '../runtime/match/create-match';
import { LocalMatch, seatOfLevel, seatOfMind, type MatchStart } from '../runtime/match/match';
import { matchRuleset, withResign } from '../runtime/match/match-ruleset';
import { readNumbers } from './numbers';
import { OutsideMind, type Patience } from './outside-mind';
import { hideProgress, showProgress } from './progress';

export const DUEL_NUMBERS = {
  games: { default: 10, min: 1, max: 10_000 },
  seed: { default: 1, min: 0, max: 0xffff_ffff },
  pace: PACE_PARAM,
  think: { default: 20, min: 0, max: 10_000 },
  timeout: { default: 5, min: 0.1, max: 600 },
} satisfies Record<string, NumberParam>;

type Flags = Partial<Record<keyof typeof DUEL_NUMBERS | 'table' | 'replays', string>> & { json?: boolean };

/** Shorter than a bot's pause before its first key, so that its answer is always in time, however long that takes. */
const STRIDE_MS = 10;

/** Margin time ends a game long before this. One that lasts so long is a draw. */
const LONGEST_GAME_MS = 1_800_000;

interface DuelGame {
  readonly seed: number;
  readonly winner: number | null;
  readonly timeMs: number;
  readonly pieces: number[];
  readonly attack: number[];
  /** For each side, why it forfeited, or null. */
  readonly forfeits: (string | null)[];
  /** Null for one of our levels. */
  readonly slowestMs: (number | null)[];
}

/** A level, or a command. */
function readSide(text: string): number | string {
  if (text.trim() === '') throw refusal('A side', 'a level from 1 to 10, or a command', text);
  return Number.isNaN(Number(text)) ? text : Number(checkParam('A level', LEVEL_PARAM, Number(text)));
}

async function playGame(
  sides: readonly (number | string)[],
  start: Omit<MatchStart, 'seats'>,
  pace: number,
  patience: Patience,
): Promise<[DuelGame, MatchReplay]> {
  const bagOf = (seat: number): string[] => bagAfter(match.games[seat].world.get(Queue));
  const minds = sides.map((side, seat) =>
    typeof side === 'string' ? new OutsideMind(side, patience, () => bagOf(seat)) : null,
  );
  const seats = minds.map((mind, index) =>
    mind ? seatOfMind({ name: 'AB'[index] }, pace, () => mind) : seatOfLevel(Number(sides[index]), think, pace),
  );
  const match = new LocalMatch({ ...start, seats });
  while (!match.state.round.end && match.timeMs < LONGEST_GAME_MS && !minds.some((mind) => mind?.forfeit)) {
    match.advance(STRIDE_MS);
    // The game's time stands still meanwhile.
    await Promise.all(match.hands.flatMap(({ thinking }) => thinking ?? []));
  }
  for (const mind of minds) mind?.end();

  const forfeits = minds.map((mind) => mind?.forfeit ?? null);
  for (const [seat, reason] of forfeits.entries()) if (reason) match.forfeit(seat);
  if (forfeits.some(Boolean)) match.advance(1);
  const outcome = {
    seed: start.seed,
    winner: match.state.score().winner,
    timeMs: match.timeMs,
    pieces: match.games.map(({ world }) => world.get(Tally).pieces),
    attack: match.games.map(({ world }) => world.get(Attack).made),
    forfeits,
    slowestMs: minds.map((mind) => mind?.slowestMs ?? null),
  };
  return [outcome, match.replay()];
}

/** Plays games between two bots at an equal pace, and prints who won. */
export async function duel(texts: readonly string[], flags: Flags): Promise<void> {
  const sides = texts.map(readSide);
  const { games, seed, pace, think: thinkMs, timeout } = readNumbers(DUEL_NUMBERS, flags);
  const attackTable = checkParam('--table', { default: '', choices: ATTACK_TABLES }, flags.table ?? 'classic');
  const mode = usualMatchMode();
  const rules = withResign(matchRuleset(mode, { attackTable, rotation: PROTOCOL_WELL.rotation }));
  const names = sides.map(
    (side, index) => `${'AB'[index]} (${typeof side === 'number' ? `level ${side}` : quote(side)})`,
  );
  if (flags.replays !== undefined) mkdirSync(flags.replays, { recursive: true });
  // Without a handler, Node would end at once and leave the bots running.
  if (sides.some((side) => typeof side === 'string'))
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));

  const outcomes: DuelGame[] = [];
  const winsSoFar = (): number[] => sides.map((_, side) => outcomes.filter(({ winner }) => winner === side).length);
  for (let game = 0; game < games; game++) {
    showProgress(game, games, `games, ${winsSoFar().join('–')}`);
    const start = { mode: mode.name, seed: seed + game, rules, wins: 1 };
    const [outcome, replay] = await playGame(sides, start, pace, { thinkMs, timeoutMs: timeout * 1000 });
    outcomes.push(outcome);
    if (flags.replays !== undefined)
      writeFileSync(join(flags.replays, `duel-${start.seed}.cellfall.json`), JSON.stringify(replay));
    hideProgress();
    for (const [side, reason] of outcome.forfeits.entries())
      if (reason) console.error(`Game ${game + 1}: ${names[side]} forfeits. It ${reason}.`);
    if (!flags.json) console.log(`Game ${game + 1}: ${describe(outcome)}`);
  }

  const wins = winsSoFar();
  const draws = games - wins[0] - wins[1];
  if (flags.json) console.log(JSON.stringify({ wins, draws, sides, pace, attackTable, games: outcomes }, null, 2));
  else console.log(`${names[0]} ${wins.join('–')} ${names[1]}${draws > 0 ? `, with ${draws} drawn` : ''}`);
}

function describe({ winner, timeMs, attack, pieces }: DuelGame): string {
  const perPiece = attack.map((lines, side) => (lines / (pieces[side] || 1)).toFixed(2)).join(' and ');
  return `${winner === null ? 'a draw' : `${'AB'[winner]} wins`} after ${Math.round(timeMs / 1000)} s, with ${perPiece} attack a piece`;
}
