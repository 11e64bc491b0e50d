import { mount } from 'cellfall/player';
import {
  ComboMade,
  createGame,
  defineSystem,
  Piece,
  Position,
  readLevel,
  squareIndex,
  Tile,
  type GameView,
} from 'cellfall';
import { createPegGame, levels } from 'cellfall/pegs';

const spy = defineSystem({
  name: 'spy',
  description: 'Adds up where the piece has been.',
  params: { weight: { default: 1, min: 0, max: 9 } },
  state: { total: 0 },
  stats: { total: { label: { en: 'Total' }, value: (_world, { state }) => state.total } },
  // @ts-expect-error: that event has no such field.
  cues: [{ on: ComboMade, text: ({ count, lines }) => `${count.toFixed()} ${lines}` }],
  run(world, { params, state }) {
    for (const piece of world.all(Piece)) state.total += world.store(Position).x[piece] * params.weight;
    // @ts-expect-error: there is no such parameter.
    void params.height;
  },
});

const game = createGame({ systems: (list) => [...list, spy] });
// @ts-expect-error: there is no such action.
game.press('jump');
game.release<'jump'>('jump');
export const isEmpty: boolean = game.draw().tile[squareIndex(0, 0)] === Tile.Empty;
await createPegGame({ level: readLevel(JSON.stringify(levels[0])) });
export const view: GameView = game.view();
export const balls: number = (await createPegGame({ level: levels[0], seed: 2 })).view().ammo.grey;

const player = await mount(document.body, { mode: 'sprint', keys: { left: ['KeyA'] }, language: 'fi' });
player.game.press('left');
