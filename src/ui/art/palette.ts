const INK_GREY = '#69708c';
const PIECES = { I: '#ffc043', O: '#8fdcff', T: '#2ad4b0', J: '#ff7b7b', L: '#5f8bff', S: '#bb8cff', Z: '#c3e552' };
const PENTOMINOES = Array.from({ length: 18 }, (_, index) => `hsl(${(index * 140 + 10) % 360} 78% 66%)`);

/** Red, pink, light green and green: record bands 1 to 4. */
export const BAND_COLORS = ['#f0454f', '#ffa0cb', '#b9f2a1', '#22bd66'];

/** By hue: the kinds of cell, then the record bands. */
export const PALETTE: readonly string[] = [...Object.values(PIECES), ...PENTOMINOES, INK_GREY, ...BAND_COLORS];
