import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Well } from '../../../components/resources';
import { ROW_BITS } from '../../../geometry/shapes';
import { workbenchTexts } from '../../../locales/en/workbench';
import type { PieceList } from '../../../pieces/piece-set';
import { PieceArt } from '../../../player/hud/piece-art';
import { Button } from '../../widgets/button';
import { takeArrows } from '../../widgets/focus';
import { useAttempt, Warning } from '../../widgets/refusal';

const EMPTY = Array<string>(ROW_BITS).fill('.'.repeat(ROW_BITS));

/** Those that no usual piece has. */
export const FREE_LETTERS = 'abcdghkABCDEFGHKMNPQRUVWY';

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
  /** It throws if the pieces can't be used. */
  readonly onChange: (pieces: PieceList) => void;
}

/** A grid to draw a piece on, and the pieces that have been drawn. */
export function PieceDrawer({ well, onChange }: PieceDrawerProps): JSX.Element {
  const words = workbenchTexts.drawing;
  const [rows, setRows] = useState(EMPTY);
  const flip = (x: number, y: number): void =>
    setRows(rows.with(y, Array.from(rows[y], (mark, at) => (at !== x ? mark : mark === 'X' ? '.' : 'X')).join('')));
  const [refusal, attempt] = useAttempt(well);
  const isEmpty = String(rows) === String(EMPTY);
  const add = (): void => {
    const letter = Array.from(FREE_LETTERS).find((free) => !well.pieces.includes(free)) ?? '0';
    if (attempt(() => onChange([well.pieces, { letter, rows: trimmed(rows) }]))) setRows(EMPTY);
  };
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const squares = [...(grid.current?.querySelectorAll('button') ?? [])];
    const step = (to: number) => (): boolean => to in squares && (squares[to].focus(), true);
    squares.forEach((square, at) => takeArrows(square, { up: step(at - ROW_BITS), down: step(at + ROW_BITS) }));
  }, []);

  return (
    <section class="piece-drawer" aria-label={words.title}>
      <h3 class="caption">{words.title}</h3>
      <div ref={grid} class="drawing-grid">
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
      <div class="beside-grid">
        <Button label={words.add} isIdle={isEmpty} onPress={add} />
        <Warning text={refusal} />
        {!refusal && isEmpty && <p class="note">{words.help}</p>}
        {well.drawn && (
          <div class="piece-picker drawn" data-row>
            {well.drawn.map(({ letter }) => (
              <button
                key={letter}
                type="button"
                aria-label={words.remove(letter)}
                title={words.remove(letter)}
                onClick={() => attempt(() => onChange([well.pieces.replace(letter, '')]))}
              >
                <PieceArt letter={letter} well={well} />
              </button>
            ))}
          </div>
        )}
      </div>
    </section>
  );
}
