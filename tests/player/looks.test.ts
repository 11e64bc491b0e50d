import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  rgb,
  wcagContrast,
} from 'culori';
import { Texture } from 'pixi.js';
import { expect, test, vi } from 'vitest';
import { USUAL_HUES } from '../../src/components/draw-list';
import { gridOf } from '../../src/entities/grid-index';
import { GREY } from '../../src/geometry/shapes';
import { hueLooksOf } from '../../src/player/looks/hues';
import { PALETTES } from '../../src/player/looks/palette';
import { PATTERNS } from '../../src/player/looks/patterns';
import { DISC_LOOKS } from '../../src/player/looks/peg-looks';
import { effectsOf } from '../../src/player/stage/block-effects';
import { BUDGET, Particles } from '../../src/player/stage/particles';
import { cuesOf } from '../support/cues';
import { start, tap } from '../support/play';

// Pixi asks which browser it is in as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

test.each([
  ['red-green', 'protanopia', filterDeficiencyProt],
  ['red-green', 'deuteranopia', filterDeficiencyDeuter],
  ['blue-yellow', 'tritanopia', filterDeficiencyTrit],
])(
  'the %s palette tells the pieces, the record colours, and the pegs and balls apart under %s',
  (name, _condition, filter) => {
    const palette = PALETTES[name];
    // The last is a zombie that has woken, which keeps its colour.
    const discs = Object.values(DISC_LOOKS[name])
      .map(({ color }) => color)
      .slice(0, -1);
    for (const colors of [palette.slice(0, 7), palette.slice(-4), discs]) {
      const seen = [...colors, palette[GREY]].map((color) => filter(1)(rgb(color)));
      const distances = seen.flatMap((a, index) => seen.slice(0, index).map((b) => differenceCiede2000()(a, b)));
      expect(Math.min(...distances)).toBeGreaterThan(20);
      expect(Math.min(...colors.map((color) => wcagContrast(color, '#06080f')))).toBeGreaterThan(3);
    }
  },
);

test('every hue has a pattern of its own', () => {
  expect(new Set(PATTERNS).size).toBe(PALETTES.standard.length);
});

test.each(['standard', 'red-green', 'blue-yellow'])(
  "in the %s palette, a mod's colour and a player's can be seen, however dark",
  (palette) => {
    const looks = hueLooksOf({ palette, pieceColors: { I: '#000' }, hasPatterns: false }, [
      { color: '#001' },
      { color: '#ffcc00' },
    ]);
    const [own, dark, gold] = [looks[0], ...looks.slice(USUAL_HUES)];
    expect(Math.min(...[own, dark].map(({ color }) => wcagContrast(color, '#06080f')))).toBeGreaterThan(3);
    expect([gold.color, new Set([dark.pattern, gold.pattern, '']).size]).toEqual([
      'rgb(255 204 0)',
      palette === 'standard' ? 1 : 3,
    ]);
  },
);

const textures = Array(30).fill(Texture.EMPTY);
const sweep = new Texture();
const atlas = {
  tiles: [textures],
  trails: textures,
  sparks: textures,
  flash: Texture.EMPTY,
  glow: Texture.EMPTY,
  sweep,
};
const stage = {
  atlas,
  grid: gridOf(start({ rules: { width: 20 } }).world),
  width: 20,
  height: 20,
  isFull: true,
  msSinceSweep: 1000,
  falling: [],
  hueAt: () => 0,
};

function bigClear() {
  const game = start({
    mode: 'marathon',
    rules: { width: 20, levelEvery: 1 },
    queue: 'I',
    board: Array(4).fill('XXXXXXXXXX.XXXXXXXXX'),
  });
  tap(game, 'rotate-cw', 'hard-drop');
  return cuesOf(game);
}

test('however much happens at once, the pool stays the same size, and empties', () => {
  const pool = new Particles();
  const particles = effectsOf(bigClear(), stage);
  for (const particle of particles) pool.add(particle, 0);
  expect([particles.length > BUDGET, pool.layer.children.length, pool.update(120, 20, 23)]).toEqual([
    true,
    BUDGET,
    true,
  ]);
  pool.update(2000, 20, 23);
  expect([pool.update(2016, 20, 23), pool.layer.children.some(({ visible }) => visible)]).toEqual([false, false]);
});

test('rows never flash three times in a second, and with some effects nothing is thrown', () => {
  const flashes = (msSinceSweep) =>
    effectsOf(bigClear(), { ...stage, msSinceSweep }).some(({ texture }) => texture === sweep);
  expect([flashes(333), flashes(400)]).toEqual([false, true]);
  expect(effectsOf(bigClear(), { ...stage, isFull: false }).filter(({ thrown }) => thrown)).toEqual([]);
});
