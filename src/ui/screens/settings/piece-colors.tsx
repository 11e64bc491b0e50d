import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TETROMINOES, usualKindOf } from '../../../geometry/shapes';
import { texts } from '../../../locales/en/core';
import { settingsTexts } from '../../../locales/en/settings-screen';
import { PieceArt } from '../../../player/hud/piece-art';
import { PALETTES } from '../../../player/looks/palette';
import { editStoredSetting, settings } from '../../stores/saves';
import { Choice } from '../../widgets/choice';

/** In the order of their names in the texts. */
const COLORS = '#f0454f #ff9838 #ffd93d #a8e04a #22bd66 #4cd9f0 #5f8bff #b47dff #ff8fd8 #e8ebf7'.split(' ');

function setColor(letter: string, color: string): void {
  editStoredSetting('pieceColors', (colors) => {
    const others = Object.entries(colors).filter(([other]) => other !== letter);
    return Object.fromEntries(color === '' ? others : [...others, [letter, color]]);
  });
}

/** Lets the player give each piece a colour of their own, in place of the palette's. */
export function PieceColors(): JSX.Element {
  const words = settingsTexts.pieceColors;
  const [letter, setLetter] = useState(TETROMINOES[0]);
  const { palette, pieceColors } = settings.value;
  const color = letter in pieceColors ? pieceColors[letter] : '';
  const swatch = (hex: string, index: number): JSX.Element => (
    <i
      class="color"
      role="img"
      aria-label={words.names[index]}
      title={words.names[index]}
      style={{ background: hex }}
    />
  );
  return (
    <div class="piece-colors">
      <Choice
        label={texts.settingNames.pieceColors}
        help={words.help}
        options={Array.from(TETROMINOES, (each) => [each, <PieceArt letter={each} />])}
        value={letter}
        onChange={setLetter}
      />
      <Choice
        label={words.colorOf(letter)}
        options={[...COLORS.map((hex, index) => [hex, swatch(hex, index)] as const), ['', words.usual]]}
        value={color}
        onChange={(chosen) => setColor(letter, chosen)}
      />
      <label class="other-color">
        {words.other}
        <input
          type="color"
          value={color || PALETTES[palette][usualKindOf(letter)]}
          onChange={({ currentTarget }) => setColor(letter, currentTarget.value)}
        />
      </label>
    </div>
  );
}
