import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Well } from '../../../components/resources';
import type { PieceList } from '../../../pieces/piece-set';
import { PieceArt } from '../../../player/hud/piece-art';
import { ROW_BITS } from '../../../rules/shapes';
import { workbenchTexts } from '../../i18n/workbench-texts';
import { Button } from '../../widgets/button';

const EMPTY = Array<string>(ROW_BITS).fill('.'.repeat(ROW_BITS));

/** Those that no usual piece has. */
const FREE_LETTERS = 'abcdghkABCDEFGHKMNPQRUVWY';

/** Without the empty rows and columns around it, so that it turns about its own middle. */
function trimmed(rows: readonly string[]): string[] {
  const filled = rows.filter((row) => row.includes('X'));
  const left = Math.min(...filled.map((row) => row.indexOf('X')));
  const right = Math.max(...filled.map((row) => row.lastIndexOf('X')));
  return rows
    .slice(rows.indexOf(filled[0]), rows.lastIndexOf(filled[filled.length - 1]) + 1)
    .map((row) => row.slice(left, right + 1));
}

interface PieceDrawerProps {
  readonly well: Well;
  /** It returns whether the pieces were taken. */
  readonly onChange: (pieces: PieceList) => boolean;
}

/** A grid to draw a piece on, and the pieces that have been drawn. */
export function PieceDrawer({ well, onChange }: PieceDrawerProps): JSX.Element {
  const words = workbenchTexts.drawing;
  const [rows, setRows] = useState(EMPTY);
  const flip = (x: number, y: number): void =>
    setRows(rows.with(y, Array.from(rows[y], (mark, at) => (at !== x ? mark : mark === 'X' ? '.' : 'X')).join('')));
  const add = (): void => {
    const letter = Array.from(FREE_LETTERS).find((free) => !well.pieces.includes(free)) ?? '0';
    if (onChange([well.pieces, { letter, rows: trimmed(rows) }])) setRows(EMPTY);
  };

  return (
    <section class="piece-drawer" aria-label={words.title}>
      <h3 class="caption">{words.title}</h3>
      <div class="drawing-grid">
        {rows.map((row, y) => (
          <div data-row>
            {Array.from(row, (mark, x) => (
              <button
                type="button"
                aria-label={words.square(x + 1, y + 1)}
                aria-pressed={mark === 'X'}
                onClick={() => flip(x, y)}
              />
            ))}
          </div>
        ))}
      </div>
      <Button label={words.add} onPress={add} />
      {well.drawn && (
        <div class="piece-picker drawn" data-row>
          {well.drawn.map(({ letter }) => (
            <button
              key={letter}
              type="button"
              aria-label={words.remove(letter)}
              title={words.remove(letter)}
              onClick={() => onChange([well.pieces.replace(letter, '')])}
            >
              <PieceArt letter={letter} well={well} />
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
