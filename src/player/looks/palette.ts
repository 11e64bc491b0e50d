import type { Settings } from '../../formats/settings/settings';

const PENTOMINOES = Array.from({ length: 18 }, (_, index) => `hsl(${(index * 140 + 10) % 360} 78% 66%)`);

/** `pieces` are I, O, T, J, L, S and Z, and `bands` the record bands 1 to 4. */
function paletteOf(pieces: string, grey: string, bands: string): readonly string[] {
  return [...pieces.split(' '), ...PENTOMINOES, grey, ...bands.split(' ')];
}

/** By hue: the kinds of cell, then the record bands. A test measures the last two under the colour blindness they are for. */
export const PALETTES: Readonly<Record<Settings['palette'], readonly string[]>> = {
  standard: paletteOf(
    '#ffc043 #8fdcff #2ad4b0 #ff7b7b #5f8bff #bb8cff #c3e552',
    '#69708c',
    '#f0454f #ffa0cb #b9f2a1 #22bd66',
  ),
  'red-green': paletteOf(
    '#ffd909 #afccfe #efffdf #dc0003 #4b69ff #b69093 #a97400',
    '#565a66',
    '#dc0003 #ffd909 #afccfe #4b69ff',
  ),
  'blue-yellow': paletteOf(
    '#ffdaa3 #a1ffff #00a475 #ff0e35 #b7b0fd #c855c5 #98ac02',
    '#69708c',
    '#ff0e35 #ffdaa3 #a1ffff #00a475',
  ),
};
