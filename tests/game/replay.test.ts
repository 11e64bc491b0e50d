import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Handling } from '../../src/components/handling';
import { writeLink } from '../../src/formats/reading/link';
import { REPLAY } from '../../src/formats/replay/replay';
import { resolveRuleset } from '../../src/rulesets/resolved-ruleset';
import { groupOf } from '../../src/rulesets/known';

import { createGame, defineSystem, findSystem, playReplay, Progress } from '../../src/runtime';
import { modeOf, shippedRulesets } from '../../src/runtime/lists/ruleset-mode';
import { gameAtStart, Playback } from '../../src/runtime/replay/playback';
import { Timeline } from '../../src/runtime/replay/timeline';
import { fixture, fixtureNames } from '../support/fixtures';
import { playLikeAPerson } from '../support/person';
import { start, tap } from '../support/play';
import { play, steps } from '../support/random-play';
import { OTHER_WELLS, SHIPPED_MODES, SHIPPED_SYSTEMS } from '../support/shipped';

const throughJson = (data) => JSON.parse(JSON.stringify(data));
const MODS = SHIPPED_SYSTEMS.filter((system) => groupOf(system) === 'mods');

test.each([...SHIPPED_MODES, ...OTHER_WELLS, ...shippedRulesets().map(modeOf)].map((mode) => [mode.name, mode]))(
  'random games of %s, with mods and changes on the way, replay to the same hash',
  (_name, mode) => {
    const others = MODS.filter((mod) => !mode.systems.includes(mod));
    const mods = fc.shuffledSubarray(others);
    const property = fc.property(fc.nat(), mods, mods, fc.nat(60), steps, (seed, first, later, arrMs, script) => {
      const game = start({
        mode,
        seed,
        systems: (list) => [...list, ...first],
        rules: { width: mode.resolved.well.drawn ? undefined : 6, height: 30 },
      });
      play(game, script.slice(0, 30));
      const [earlyMs, earlyView] = [game.view().timeMs + 1, (game.advance(1), game.view())];
      game.setHandling({ ...game.world.get(Handling), arrMs });
      play(game, script.slice(30, 60));
      game.retune(resolveRuleset(mode, {}, [...mode.systems, ...later]).systems);
      play(game, script.slice(60));
      const replay = throughJson(game.replay());
      const again = playReplay(replay);
      expect(again.hash()).toBe(game.hash());
      expect(again.replay()).toEqual(replay);
      expect(playReplay(replay, { untilMs: earlyMs }).view()).toEqual(earlyView);
    });
    fc.assert(property, { seed: 6, numRuns: 12 });
  },
);

describe('recorded replays', () => {
  const names = fixtureNames('replays');

  test.each(names)('%s plays as it did when it was recorded', (name) => {
    const replay = fixture(`replays/${name}`);
    expect(playReplay(replay).view()).toMatchObject(replay.result);
  });

  test('use every system that comes with the game', () => {
    const used = names.flatMap((name) => fixture(`replays/${name}`).systems.map((system) => system.name));
    expect(SHIPPED_SYSTEMS.map(({ name }) => name).filter((name) => !used.includes(name))).toEqual([]);
  });

  test('play without a parameter that was added since', () => {
    const replay = fixture('replays/sprint.json');
    delete replay.systems.find(({ name }) => name === 'lock').params.lockRestarts;
    expect(playReplay(replay).view().status).toBe('won');
  });
});

test('a game can be played on from any time, and its own replay then holds', () => {
  const game = playReplay(fixture('replays/marathon.json'), { untilMs: 15_432 });
  expect(game.view().timeMs).toBe(15_432);
  tap(game, 'rotate-cw', 'hard-drop');
  game.advance(20_000);
  expect(playReplay(game.replay()).hash()).toBe(game.hash());
});

test('an outside system must be given, and is named if it is not', () => {
  const gift = defineSystem({ name: 'gift', run: (world) => void world.get(Progress).score++ });
  const game = createGame({ systems: (list) => [gift, ...list] });
  game.advance(50);
  expect(() => playReplay(game.replay())).toThrow('uses the system "gift"');
  expect(playReplay(game.replay(), { catalogue: [gift, findSystem('lock')] }).view().score).toBe(50);
});

describe('a replay that names a system which is not given', () => {
  const glow = defineSystem({
    name: 'glow',
    phase: 'frame',
    params: { size: { default: 2, min: 0, max: 9 } },
    run() {},
  });

  test('plays if that only draws, also from mid-game on, and keeps it for whoever has it', () => {
    const game = start({ systems: (list) => [...list, glow] });
    tap(game, 'hard-drop');
    const replay = throughJson(game.replay());
    expect(playReplay(replay).replay()).toEqual(replay);
    game.retune([...game.listed, { system: { ...glow, name: 'shine' }, params: { size: 1 } }]);
    tap(game, 'hard-drop');
    expect(playReplay(throughJson(game.replay())).view()).toEqual(game.view());
  });

  test('is refused if that plays, even though it has changed nothing yet', () => {
    const game = start({ systems: (list) => [...list, glow, defineSystem({ name: 'lurker', run() {} })] });
    expect(() => playReplay(game.replay())).toThrow('uses the system "lurker"');
  });

  test('of version 2 plays if all its hashes hold without it', () => {
    const [drawing, playing] = ['drawing', 'playing'].map((kind) => fixture(`release-865ce90/${kind}-mod.json`));
    expect(playReplay(drawing).view()).toMatchObject(drawing.result);
    expect(() => playReplay(playing, { untilMs: 100 })).toThrow('uses the system "gift"');
  });
});

test('a restore takes the replay back too, and a snapshot from elsewhere ends it', () => {
  const game = start();
  tap(game, 'hard-drop');
  const snapshot = game.snapshot();
  tap(game, 'left', 'hard-drop');
  game.restore(snapshot);
  tap(game, 'right', 'hard-drop');
  expect(playReplay(game.replay()).hash()).toBe(game.hash());
  game.restore(throughJson(snapshot));
  expect(() => game.replay()).toThrow('restored from a snapshot that it did not take');
});

test('an altered input or result is found, with its time', () => {
  const replay = fixture('replays/sprint.json');
  expect(() => playReplay({ ...replay, result: { ...replay.result, score: 1 } })).toThrow('differs');
  replay.stretches[1].inputs = '';
  expect(() => playReplay(replay)).toThrow('At 0:20.000 the game differs');
});

test('seeking back and forth alters nothing, and always arrives at the same state', () => {
  const replay = fixture('replays/changes.json');
  const [text, endMs] = [JSON.stringify(replay), replay.result.timeMs];
  const timeline = new Timeline(gameAtStart(replay));
  new Playback(replay, timeline.game).playTo(endMs);
  const marks = JSON.stringify([timeline.starts, timeline.clears]);
  const times = fc.sample(fc.nat(endMs), { seed: 7, numRuns: 25 });
  for (const timeMs of [...times, 0, 10_000, 20_000, 9999, endMs]) {
    const playback = timeline.rewind(replay, timeMs);
    playback.playTo(timeMs);
    expect(timeline.game.hash()).toBe(playReplay(replay, { untilMs: timeMs }).hash());
    playback.playTo(endMs);
    expect([playback.mismatchAtMs, timeline.game.view()]).toMatchObject([null, replay.result]);
  }
  expect([JSON.stringify(replay), JSON.stringify([timeline.starts, timeline.clears])]).toEqual([text, marks]);
  expect(timeline.clears.reduce((sum, { lines }) => sum + lines, 0)).toBe(replay.result.lines);
});

test("a Sprint's link is under 4 kB", async () => {
  const game = playLikeAPerson(start({ mode: 'sprint' }), Infinity);
  expect(game.view().status).toBe('won');
  expect((await writeLink('https://example.org/cellfall/', REPLAY, game.replay()))!.length).toBeLessThan(4000);
});
