// Pieces a second, against react-tetris. Both play the autoplayer's placements, which are planned beforehand.
import { init, update } from 'react-tetris/lib/models/Game';
import { createStream, draw } from '../src/engine/random';
import { squaresOf } from '../src/geometry/grid';
import { bestPlacement } from '../src/geometry/placement';
import { spawnPose } from '../src/geometry/pose';
import { USUAL_SHAPES, usualKindOf } from '../src/geometry/shapes';
import { createGame } from '../src/runtime';
import { plan, usualGrid } from '../tests/support/bot';
import { median, report, timed } from './measure';

const GAMES = 10;
const PIECES = 500;
const ROUNDS = 15;

function cellfall(seed: number) {
  const game = createGame({ mode: 'marathon', seed, handling: { lockGuardMs: 0, bounceGuardMs: 0 } });
  return {
    plan: () => [...plan(game.view()), 'hard-drop'],
    place(keys) {
      for (const key of keys) {
        game.press(key);
        game.release(key);
      }
      game.advance(1);
    },
    lines: () => (game.view().status === 'playing' ? game.view().lines : 0),
  };
}

function peer(seed: number) {
  const stream = createStream(seed, 'peer');
  // Its pieces come from Math.random, and must be those that were planned for.
  const random = () => draw(stream, 2 ** 20) / 2 ** 20;
  Math.random = random;
  let game = init();
  const rowsOf = ({ matrix }) => matrix.map((row) => row.reduce((bits, cell, x) => bits | (Number(!!cell) << x), 0));
  return {
    plan() {
      Math.random = () => 0;
      const rows = Int32Array.from([...rowsOf(game).reverse(), ...Array(20).fill(0)]);
      const from = spawnPose(USUAL_SHAPES, usualKindOf(game.piece.piece), { width: 10, height: 20 });
      for (const { x, y } of squaresOf(usualGrid(rows), bestPlacement(usualGrid(rows), from).pose)) rows[y] |= 1 << x;
      const wanted = String(
        rows
          .filter((row) => row !== 1023)
          .slice(0, 20)
          .reverse(),
      );
      return (
        PEER_ROUTES.find(
          (keys) => String(rowsOf(keys.reduce((state, key) => update(state, key), game))) === wanted,
        ) ?? ['HARD_DROP']
      );
    },
    place(keys) {
      Math.random = random;
      for (const key of keys) game = update(game, key);
    },
    lines: () => (game.state === 'PLAYING' ? game.lines : 0),
  };
}

const PEER_ROUTES = [[], ['FLIP_CLOCKWISE'], ['FLIP_COUNTERCLOCKWISE'], ['FLIP_CLOCKWISE', 'FLIP_CLOCKWISE']]
  .flatMap((turns) =>
    Array.from({ length: 12 }, (_, at) => [
      ...turns,
      ...Array(Math.abs(at - 5)).fill(at < 5 ? 'MOVE_LEFT' : 'MOVE_RIGHT'),
      'HARD_DROP',
    ]),
  )
  .sort((a, b) => a.length - b.length);

/** Returns what plays the planned games again, and gives their pieces a second. */
function prepare(start) {
  const plans: { seed: number; moves: string[][]; lines: number }[] = [];
  for (let seed = 1; plans.length < GAMES; seed++) {
    const game = start(seed);
    const moves = Array.from({ length: PIECES }, () => {
      const keys = game.plan();
      game.place(keys);
      return keys;
    });
    if (game.lines() > 0) plans.push({ seed, moves, lines: game.lines() });
  }
  return () => {
    let ms = 0;
    for (const { seed, moves, lines } of plans) {
      const game = start(seed);
      ms += timed(() => moves.forEach(game.place));
      if (game.lines() !== lines) throw new Error('A game did not go as it was planned.');
    }
    return (GAMES * PIECES * 1000) / ms;
  };
}

const sides = [cellfall, peer].map(prepare);
// In turns, so that a busy moment slows both.
const rounds = Array.from({ length: ROUNDS }, () => sides.map((play) => play()));
report('pieces a second, Marathon', median(rounds.map(([ours]) => ours)), '');
report('pieces a second, react-tetris', median(rounds.map(([, theirs]) => theirs)), '');
report('the one over the other', median(rounds.map(([ours, theirs]) => ours / theirs)), '×');
