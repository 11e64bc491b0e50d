import type { Looks } from '../../components/draw-list';
import { GREY, USUAL_LETTERS } from '../../geometry/shapes';
import type { Appearance, HueLook } from './appearance';
import { PALETTES } from './palette';
import { NAMED_PATTERNS, PATTERNS, WEAVES } from './patterns';

/** The least luminance that has a contrast of 3 to the well, and to a pattern's ink. */
const LEAST_LUMINANCE = 0.12;
const SPARE_PATTERNS = Object.values(NAMED_PATTERNS);

/** A colour as `#rgb` or `#rrggbb`, lightened if it would be too dark to see. */
export function legible(color: string): string {
  const digits = color.length === 4 ? color.replace(/\w/g, '$&$&') : color;
  let rgb = [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16));
  const luminance = (): number =>
    rgb.reduce((sum, part, index) => sum + [0.2126, 0.7152, 0.0722][index] * (part / 255) ** 2.2, 0);
  while (luminance() < LEAST_LUMINANCE) rgb = rgb.map((part) => Math.min(part + 4, 255));
  return `rgb(${rgb.join(' ')})`;
}

/** By hue: the palette with the player's own colours, and then the colours that a game's systems declare. */
export function hueLooksOf(appearance: Appearance, declared: Looks['hues'] = []): HueLook[] {
  const { palette, pieceColors, hasPatterns, skin } = appearance;
  const usual = PALETTES[palette].map((color, hue) => ({
    color: USUAL_LETTERS[hue] in pieceColors ? legible(pieceColors[USUAL_LETTERS[hue]]) : color,
    pattern: hasPatterns ? PATTERNS[hue] : '',
    weave: hasPatterns && hue !== GREY ? WEAVES[hue % WEAVES.length] : undefined,
  }));
  // No one has checked these under colour blindness, so there each gets a pattern.
  const needsPatterns = hasPatterns || palette !== 'standard';
  const looks = [
    ...usual,
    ...declared.map(({ color, glows }, index) => ({
      color: legible(color),
      pattern: needsPatterns ? SPARE_PATTERNS[index % SPARE_PATTERNS.length] : '',
      weave: needsPatterns && !glows ? WEAVES[index % WEAVES.length] : undefined,
      glows,
    })),
  ];
  return skin?.dress(looks, appearance) ?? looks;
}
