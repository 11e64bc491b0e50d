import { expect, test } from 'vitest';
import { Hands } from '../../src/bot/hands';
import { skillOf } from '../../src/bot/levels';
import { Locked, Position } from '../../src/components/cell';
import { Attack } from '../../src/components/versus';
import { defineSystem } from '../../src/engine/system';
import { MODES } from '../../src/modes/catalogue';
import { defineMode } from '../../src/rulesets/mode';
import { defineRule } from '../../src/rulesets/rule/define-rule';
import { findSystem } from '../../src/rulesets/system-catalogue';
import { isNeverWon, playOnce } from '../../src/runtime/blocks/simulate';
import { hintOf } from '../../src/runtime/bot/hint';
import { answer, asSent, isFastGame, ownMind } from '../../src/runtime/bot/own-mind';
import { answerReceived } from '../../src/runtime/bot/received-question';
import { modeOf, shippedRulesets } from '../../src/runtime/lists/ruleset-mode';
import { createMatch } from '../../src/runtime/match';
import { loadScript } from '../../src/runtime/scripts';
import { start } from '../support/play';

const MARATHON = MODES.get('marathon')!;
const withRules = (rankedBy, ...systems) =>
  defineMode({ name: 'own', rankedBy, rules: MARATHON.rules, systems: [...MARATHON.systems, ...systems] });
const onClear = (name, value, is, to, verdict) =>
  defineRule({ name, when: 'clear', if: [{ value, is, to }], then: [{ do: verdict }] });
const played = (mode, capSeconds, bot = 6) => playOnce(mode, 2, { pace: 2, capSeconds, bot });

function playBots(game, level, isDone, players = [0]) {
  const hands = players.map(
    (player) => new Hands(game, ownMind(game, { ...skillOf(level), slips: 0 }, 1, answer), 2, player),
  );
  while (!game.isOver() && !isDone() && game.world.clock.timeMs < 120_000) {
    for (const each of hands) each.act();
    game.advance(4);
  }
}

test('the fast search keeps the rules that it knows, and no others', () => {
  const isFast = (mode) => isFastGame(start({ mode }));
  expect(['versus', 'marathon', 'dig', 'retro', 'pairs', 'sand', 'co-op'].filter(isFast)).toEqual([
    'versus',
    'marathon',
    'dig',
    'retro',
  ]);
  expect(isFast(withRules('score', onClear('any', 'lines', '>', 9, 'win')))).toBe(false);
});

test('it wins Spin Doctor', () => {
  expect(played(modeOf(shippedRulesets().find(({ name }) => name === 'Spin Doctor')!), 180, 7).status).toBe('won');
});

test.each([1, 2, 3])('it clears 30 lines where any clear but one of %d loses', (lines) => {
  const mode = withRules(
    'time',
    onClear('only', 'cleared', '!=', lines, 'lose'),
    onClear('goal', 'lines', '>=', 30, 'win'),
  );
  expect(played(mode, 120, 7)).toMatchObject({ status: 'won', lines: 30 });
});

test.each([
  ['a rule', onClear('goal', 'combo', '>=', 4, 'win')],
  ['the goal that a broken run loses', findSystem('combo-goal')],
])('it saves up for a run of clears, under %s', (_, goal) => {
  expect(played(withRules('time', goal), 60).status).toBe('won');
});

test('a slip never breaks a rule that loses the game', () => {
  const mode = withRules('score', onClear('only', 'cleared', '!=', 2, 'lose'));
  const game = start({ mode, queue: 'IOOO', board: ['XXX....XXX'] });
  const hands = new Hands(game, ownMind(game, { ...skillOf(5), slips: 1000 }, 1, answer), 2);
  while (!game.isOver() && game.world.clock.timeMs < 5000) {
    hands.act();
    game.advance(4);
  }
  expect(game.view().status).toBe('playing');
});

test.each(['time', 'score'])('a trial tells a goal that is out of reach, in a game ranked by %s', (rankedBy) => {
  const mode = withRules(rankedBy, onClear('goal', 'cleared', '=', 5, 'win'));
  expect(isNeverWon(mode, [played(mode, 5)])).toBe(true);
});

test('it makes a chain of four in Pairs, and attacks with its chains', () => {
  const game = start({ mode: 'pairs', strict: false });
  const hasChain = () => game.events.some(({ name, data }) => name === 'ChainMade' && data.step >= 4);
  playBots(game, 7, hasChain);
  expect(hasChain()).toBe(true);
  const match = createMatch({ mode: 'pairs', seed: 1, players: [{ bot: 7 }, { bot: 1 }] });
  match.advance(120_000);
  expect([match.view().winner, match.games[0].world.get(Attack).sent > 0]).toEqual([0, true]);
});

test('it clears a band in Sand', () => {
  const game = start({ mode: 'sand', strict: false });
  playBots(game, 3, () => game.world.clock.timeMs % 1000 === 0 && game.view().lines > 0);
  expect(game.view()).toMatchObject({ status: 'playing', lines: 1 });
});

test('two of it clear rows together in Co-op', () => {
  const { status, lines } = played(MODES.get('co-op'), 25, 4);
  expect([status, lines >= 12]).toEqual(['playing', true]);
});

test("it takes a system's hint", async () => {
  const columnWith = async (side) => {
    const worth = (world) => side * world.all(Locked).reduce((sum, cell) => sum + world.store(Position).x[cell], 0);
    const game = start({
      mode: withRules('score', defineSystem({ name: 'lean', onlyOnEvents: true, worth, run() {} })),
      queue: 'O'.repeat(12),
    });
    return (await hintOf(game))!.pose.x;
  };
  expect([(await columnWith(-1)) < 4, (await columnWith(1)) > 4]).toEqual([true, true]);
});

test('a worker gets the same answer under a script, and the game itself is not touched', async () => {
  const { default: script } = await loadScript(`import { defineSystem, PieceLocked } from 'cellfall';
    export default defineSystem({ name: 'left-loses', onlyOnEvents: true, reads: [PieceLocked],
      run(world, { read }) { if (read(PieceLocked).some(({ pose }) => pose.x < 7)) world.clock.status = 'lost'; } });`);
  const game = start({ mode: withRules('score', script), queue: 'OO' });
  const hash = game.hash();
  const here = await hintOf(game);
  expect(here!.pose.x).toBeGreaterThanOrEqual(7);
  expect(await hintOf(game, (question) => answerReceived(structuredClone(asSent(question))))).toEqual(here);
  expect(game.hash()).toBe(hash);
});
