import { Piece } from '../../src/components/piece';
import { poseOf } from '../../src/entities/piece';
import { expect, test } from 'vitest';
import { gridOf } from '../../src/entities/grid-index';
import { squaresOf } from '../../src/geometry/grid';
import { playReplay } from '../../src/runtime';
import { hintOf } from '../../src/runtime/bot/hint';
import { Timeline } from '../../src/runtime/replay/timeline';
import { Undo } from '../../src/runtime/replay/undo';
import { playLikeAPerson } from '../support/person';
import { start, tap } from '../support/play';

function practice(options = {}) {
  const game = start({ mode: 'zen', ...options });
  const timeline = new Timeline(game);
  return { game, timeline, history: new Undo(timeline) };
}

test('undo and redo bring back the board, queue, hold and score of each piece', () => {
  const { game, history } = practice({ queue: 'ITOS', board: ['XXX....XXX'] });
  const views = [game.view()];
  for (const keys of [[], ['hold', 'left'], ['hold', 'rotate-cw']]) {
    game.advance(7000);
    tap(game, ...keys, 'hard-drop');
    while (!game.view().active) game.advance(1);
    views.push(game.view());
  }
  expect([views[1].score > 0, views[2].hold, views[3].hold, history.canRedo]).toEqual([true, 'T', 'S', false]);
  for (const view of views.slice(0, -1).reverse()) expect((history.undo(), game.view())).toEqual(view);
  expect(history.canUndo).toBe(false);
  for (const view of views.slice(1)) {
    game.release('hard-drop');
    tap(game, 'right');
    expect((history.redo(), game.view())).toEqual(view);
  }
  expect(history.canRedo).toBe(false);
});

test('a new piece after an undo ends the redo, and the replay holds only what stayed', () => {
  const { game, timeline, history } = practice();
  playLikeAPerson(game, 25_000);
  const pieces = timeline.locks.length;
  for (let count = 0; count < 20; count++) history.undo();
  game.release('hard-drop');
  tap(game, 'left', 'hard-drop');
  expect([history.canRedo, timeline.locks.length, game.wasEdited()]).toEqual([false, pieces - 19, true]);
  playLikeAPerson(game, 25_000, 2);
  history.undo();
  expect(playReplay(game.replay()).hash()).toBe(game.hash());
});

test('the piece that lost a game can be taken back', () => {
  const { game, history } = practice({ mode: 'classic' });
  while (game.view().status === 'playing') tap(game, 'hard-drop');
  history.undo();
  expect(game.view()).toMatchObject({ status: 'playing', active: expect.any(Object) });
});

test('going back to a spawn keeps the hold that brought the piece', () => {
  const { game, timeline, history } = practice({ queue: 'TIO' });
  tap(game, 'hold', 'left', 'hard-drop');
  history.undoToSpawn(timeline.locks[0]);
  expect(game.view()).toMatchObject({ board: [], hold: 'T', active: { piece: 'I' } });
});

test("the hint is the bot's move", async () => {
  const { game } = practice({ queue: 'SO', board: ['XXXXXXXX..', 'XXXXXXXX..'] });
  expect(
    squaresOf(gridOf(game.world), (await hintOf(game))!.pose)
      .map(({ x, y }) => `${x},${y}`)
      .sort(),
  ).toEqual(['8,0', '8,1', '9,0', '9,1']);
  expect((await hintOf(game))!.pose.kind).not.toBe(poseOf(game.world, game.world.all(Piece)[0]).kind);
});
