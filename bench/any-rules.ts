// The bot under rules that its fast search does not know: what a try costs, and how it does.

import { Hands } from '../src/bot/hands';
import { skillOf } from '../src/bot/levels';
import { dropsOf } from '../src/bot/route';
import { copyWorld } from '../src/engine/world-copy';
import { gridOf } from '../src/entities/grid-index';
import { MODES } from '../src/modes/catalogue';
import { createBlockGame } from '../src/runtime/blocks/block-game';
import { resolveOptions } from '../src/runtime/blocks/options';
import { answer, copyAt, ownMind, positionOf } from '../src/runtime/bot/own-mind';
import { modeOf, shippedRulesets } from '../src/runtime/lists/ruleset-mode';
import { createMatch } from '../src/runtime/match';

const [TRIES, SEEDS, ROUNDS] = [30_000, 3, 6];

const board = ['XX.......X', 'XXX....XXX', 'XXXX..XXXX', 'XXXXX.XXXX', 'XXXXXXXX.X'];
const { game: copy, tries } = copyAt(
  positionOf(createBlockGame(resolveOptions({ mode: 'marathon', seed: 1, board }))),
  0,
);
const [root, situation] = [copyWorld(copy.world), tries.situation()];
const moves = situation ? dropsOf(gridOf(copy.world), situation.mobility, situation.piece) : [];
const steps = {
  'played and taken back': (): void => undefined,
  'with a copy of its result too': (): unknown => copyWorld(copy.world, root),
};
for (const [name, keep] of Object.entries(steps)) {
  const micros = [0, 1, 2].map(() => {
    const startMs = performance.now();
    for (let at = 0; at < TRIES; at++) {
      tries.place(moves[at % moves.length]);
      keep();
      tries.goBack(root);
    }
    return ((performance.now() - startMs) * 1000) / TRIES;
  });
  console.log(
    `A placement, ${name}: ${Math.min(...micros).toFixed(0)} µs, or ${(1e6 / Math.min(...micros)).toFixed(0)} a second.`,
  );
}

const spinDoctor = shippedRulesets()
  .filter(({ name }) => name === 'Spin Doctor')
  .map(modeOf);
for (const mode of [...spinDoctor, ...['pairs', 'sand', 'co-op'].flatMap((name) => MODES.get(name) ?? [])]) {
  const thoughts: number[] = [];
  const timed: typeof answer = (question) => {
    const startMs = performance.now();
    const answered = answer(question);
    thoughts.push(performance.now() - startMs);
    return answered;
  };
  const results = Array.from({ length: mode.name === 'sand' ? 1 : SEEDS }, (_, seed) => {
    const game = createBlockGame(resolveOptions({ mode, seed, handling: { bounceGuardMs: 0 } }));
    const hands = game.world.eachPlayer(
      (player) => new Hands(game, ownMind(game, skillOf(10), seed, timed, mode), 2, player),
    );
    const capMs = mode.rankedBy === 'time' ? 180_000 : 30_000;
    while (!game.isOver() && game.world.clock.timeMs < capMs) {
      for (const each of hands) each.act();
      game.advance(4);
    }
    const chain = game.stats().find(({ name }) => name === 'chain')?.value;
    const { status, timeMs, lines } = game.view();
    return `${status} at ${(timeMs / 1000).toFixed(0)} s, ${lines} clears${chain ? `, chain ${chain}` : ''}`;
  });
  const at = (share: number): string =>
    thoughts.toSorted((a, b) => a - b)[Math.floor(thoughts.length * share)].toFixed(0);
  console.log(
    `${mode.name}, level 10: ${results.join('; ')}. A move takes ${at(0.5)} ms, and ${at(0.95)} at the 95th percentile.`,
  );
}

for (const [strong, weak] of [
  [3, 1],
  [5, 3],
  [7, 5],
  [9, 7],
]) {
  let wins = 0;
  for (let seed = 0; seed < ROUNDS; seed++) {
    const match = createMatch({ mode: 'pairs', seed, players: [{ bot: strong }, { bot: weak }] });
    match.advance(300_000);
    wins += Number(match.view().winner === 0);
  }
  console.log(`In Pairs, level ${strong} wins ${wins} of ${ROUNDS} against level ${weak}.`);
}
