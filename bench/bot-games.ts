// The games that the bot is measured and tuned on. They go through the real engine, key by key.
import { Hands } from '../src/bot/hands';
import { ownMind, type Answer } from '../src/runtime/bot/own-mind';
import type { Skill } from '../src/bot/levels';
import { Tally } from '../src/components/records';
import { Garbage } from '../src/components/resources';
import { Attack } from '../src/components/versus';
import { createBlockGame } from '../src/runtime/blocks/block-game';
import { resolveOptions, usualMatchMode } from '../src/runtime/blocks/options';
import { LocalMatch, seatOfMind } from '../src/runtime/match/match';
import { matchRuleset } from '../src/runtime/match/match-ruleset';

export interface Bot {
  readonly skill: Skill;
  readonly answer: Answer;
}

export function playAlone({ skill, answer }: Bot, options, pieces: number) {
  const game = createBlockGame(resolveOptions({ ...options, handling: { bounceGuardMs: 0 } }));
  const hands = new Hands(game, ownMind(game, skill, options.seed, answer), skill.pace);
  while (!game.isOver() && game.world.get(Tally).pieces < pieces) {
    hands.act();
    game.advance(2);
  }
  return game;
}

/** Under the `classic` table, with no margin time. After a top-out, the pieces that are left count as wasted. */
export function attackAlone(bot: Bot, seed: number, pieces: number) {
  const rules = { attackTable: 'classic', spinners: 'T', marginGrowth: 0 };
  const { world } = playAlone(bot, { mode: 'versus', seed, rules }, pieces);
  return { perPiece: world.get(Attack).made / pieces, toppedOut: world.clock.status === 'lost' };
}

export function piecesPerRowDug(bot: Bot, seed: number, rows: number) {
  const { world } = playAlone(bot, { mode: 'dig', seed, rules: { garbageRows: rows, levelBy: 'nothing' } }, rows * 8);
  const dug = world.clock.status === 'won' ? rows : world.get(Garbage).cleared;
  return (world.clock.status === 'lost' ? rows * 8 : world.get(Tally).pieces) / Math.max(dug, 1);
}

/** One round, which is stopped after so many pieces. */
export function playRound(bots: readonly Bot[], seed: number, pieces: number) {
  const seats = bots.map(({ skill, answer }) =>
    seatOfMind({}, skill.pace, (own, game) => ownMind(game, skill, own, answer)),
  );
  const match = new LocalMatch({ mode: 'versus', seed, rules: matchRuleset(usualMatchMode()), wins: 1, seats });
  while (!match.state.round.end && match.games[0].world.get(Tally).pieces < pieces) match.advance(100);
  return { winner: match.state.view().winner, attack: match.games.map(({ world }) => world.get(Attack).made) };
}
