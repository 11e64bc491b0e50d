import { Hands, idleMsOf } from '../../bot/hands';
import { skillOf } from '../../bot/levels';
import type { NumberParam } from '../../engine/params';
import type { Figure } from '../../engine/presentation/readings';
import { Seed } from '../../engine/slot';
import type { Status } from '../../engine/world';
import type { Mode } from '../../rulesets/mode';
import { findSystem } from '../../rulesets/system-catalogue';
import { answer, ownMind } from '../bot/own-mind';
import { plottedFigures } from '../leaderboards/figure';
import { createBlockGame, type BlockGame } from './block-game';
import { resolveOptions } from './options';

export const TRIAL_PARAMS = {
  pace: findSystem('autoplay').params.pace as NumberParam,
  capSeconds: { default: 180, min: 1, max: 3600, unit: 's' },
} satisfies Record<string, NumberParam>;

/** How the autoplayer plays: its pieces a second, and the game time after which a game is stopped. */
export interface Trial extends Record<keyof typeof TRIAL_PARAMS, number> {
  /** The level of the bot that plays in its place. */
  readonly bot?: number;
}

/** The lowest level that saves up for what a game pays best. */
export const TRIAL_BOT = 5;

/** Its hands are asked no more often than this. */
const STRIDE_MS = 4;

function playByBots(game: BlockGame, mode: Mode, { pace, capSeconds }: Trial, level: number): void {
  const { world } = game;
  const hands = world.eachPlayer(
    (player) =>
      new Hands(
        game,
        ownMind(game, { ...skillOf(level), slips: 0 }, world.get(Seed).value + player, answer, mode),
        pace,
        player,
      ),
  );
  while (!game.isOver() && world.clock.timeMs < capSeconds * 1000) {
    for (const each of hands) each.act();
    const idleMs = idleMsOf(game, hands, capSeconds * 1000 - world.clock.timeMs);
    game.advance(Math.max(Math.floor(idleMs / STRIDE_MS), 1) * STRIDE_MS);
  }
}

export interface PlayedGame {
  /** `playing` if the cap stopped it. */
  readonly status: Status;
  readonly timeMs: number;
  readonly score: number;
  readonly lines: number;
  /** The counter that it is ranked by, and the stats that give a series, as they ended. */
  readonly figures: readonly Figure[];
}

export function playOnce(mode: Mode, seed: number, trial: Trial): PlayedGame {
  const { pace, capSeconds, bot } = trial;
  const game = createBlockGame(
    resolveOptions({
      mode,
      seed,
      systems: (list) =>
        list.some(({ name }) => name === 'autoplay')
          ? list.filter(({ name }) => !bot || name !== 'autoplay')
          : bot
            ? list
            : [...list, findSystem('autoplay')],
      rules: bot ? {} : { 'autoplay.pace': pace },
      // They are there for slips of the finger, and would only hold back a fast pace.
      handling: { lockGuardMs: 0, bounceGuardMs: 0 },
    }),
  );
  if (bot) playByBots(game, mode, trial, bot);
  else game.advance(capSeconds * 1000);
  const { status, timeMs, score, lines } = game.view();
  // Only the ends are compared, and the points of a hundred thousand games would fill the memory.
  const figures = plottedFigures(game, mode).flatMap((figure) =>
    figure.shownIn === 'plot' ? [] : { ...figure, points: [] },
  );
  game.dispose();
  return { status, timeMs, score, lines, figures };
}

/** Whether a mode has a goal, and none of some games has reached it. */
export const isNeverWon = ({ rankedBy, resolved }: Mode, games: readonly PlayedGame[]): boolean =>
  (rankedBy === 'time' || resolved.systems.some(({ system }) => system.isRace || system.canWin)) &&
  games.every(({ status }) => status !== 'won');

/** `low` and `high` are the 10th and 90th percentiles. */
export interface Spread {
  readonly low: number;
  readonly median: number;
  readonly high: number;
}

export interface Balance {
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  readonly capped: number;
  readonly timeMs: Spread;
  readonly score: Spread;
  readonly lines: Spread;
  readonly figures: Readonly<Record<string, Spread>>;
}

export function spreadOf(values: readonly number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, median, high] = [10, 50, 90].map((percent) => sorted[Math.ceil((sorted.length * percent) / 100) - 1]);
  return { low, median, high };
}

/** Each figure that some of the games have, once. */
export const figuresIn = (games: readonly PlayedGame[]): Figure[] => [
  ...new Map(games.flatMap(({ figures }) => figures.map((figure) => [figure.name, figure] as const))).values(),
];

export const valuesOf = (games: readonly PlayedGame[], figure: string): number[] =>
  games.flatMap(({ figures }) => figures.find(({ name }) => name === figure)?.value ?? []);

export function balanceOf(games: readonly PlayedGame[]): Balance {
  const count = (status: Status): number => games.filter((game) => game.status === status).length;
  return {
    games: games.length,
    won: count('won'),
    lost: count('lost'),
    capped: count('playing'),
    timeMs: spreadOf(games.map(({ timeMs }) => timeMs)),
    score: spreadOf(games.map(({ score }) => score)),
    lines: spreadOf(games.map(({ lines }) => lines)),
    figures: Object.fromEntries(figuresIn(games).map(({ name }) => [name, spreadOf(valuesOf(games, name))])),
  };
}
