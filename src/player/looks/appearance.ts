import type { Settings } from '../../formats/settings';

/** How a game is drawn. */
export interface Appearance {
  readonly palette: Settings['palette'];
  readonly pieceColors: Settings['pieceColors'];
  readonly hasPatterns: boolean;
  readonly isHighContrast: boolean;
  readonly effects: Settings['effects'];
}
