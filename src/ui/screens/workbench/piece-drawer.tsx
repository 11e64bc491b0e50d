import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Well } from '../../../components/resources';
import { COLOR_LETTERS, MAX_SIDE } from '../../../geometry/shapes';
import { workbenchTexts } from '../../../locales/en/workbench';
import type { PieceList } from '../../../pieces/piece-set';
import { PieceArt } from '../../../player/hud/piece-art';
import { Button } from '../../widgets/button';
import { Choice } from '../../widgets/choice';
import { takeArrows } from '../../widgets/focus';
import { useAttempt, Warning } from '../../widgets/refusal';

const SIDES = [5, 8, 12, MAX_SIDE];

/** A grid with what some rows have at its top left. */
const gridOfSide = (side: number, rows: readonly string[] = []): string[] =>
  Array.from({ length: side }, (_, y) => (rows.at(y) ?? '').slice(0, side).padEnd(side, '.'));

/** Those that no usual piece has. */
export const FREE_LETTERS = 'abcdghkABCDEFGHKMNPQRUVWY';

/** Without the empty rows and columns around it, so that it turns about its own middle. */
function trimmed(rows: readonly string[]): string[] {
  const filled = rows.filter((row) => /[^.]/.test(row));
  const left = Math.min(...filled.map((row) => row.search(/[^.]/)));
  const right = Math.max(...filled.map((row) => row.search(/[^.]\.*$/)));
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
  const [rows, setRows] = useState(gridOfSide(SIDES[0]));
  const side = rows.length;
  // In a well that has colours, a square goes through the piece's three.
  const marks = well.colors ? '.X23.' : '.X.';
  const flip = (x: number, y: number): void =>
    setRows(
      rows.with(y, Array.from(rows[y], (mark, at) => (at !== x ? mark : marks.at(marks.indexOf(mark) + 1))).join('')),
    );
  const [refusal, attempt] = useAttempt(well);
  const isEmpty = !/[^.]/.test(rows.join(''));
  const add = (): void => {
    const letter =
      Array.from(FREE_LETTERS).find((free) => !(well.pieces + (well.colors ? COLOR_LETTERS : '')).includes(free)) ??
      '0';
    if (attempt(() => onChange([well.pieces, { letter, rows: trimmed(rows) }]))) setRows(gridOfSide(side));
  };
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const squares = [...(grid.current?.querySelectorAll('button') ?? [])];
    const step = (to: number) => (): boolean => to in squares && (squares[to].focus(), true);
    squares.forEach((square, at) => takeArrows(square, { up: step(at - side), down: step(at + side) }));
  }, [side]);

  return (
    <section class="piece-drawer" aria-label={words.title}>
      <h3 class="caption">{words.title}</h3>
      <Choice
        label={words.side}
        options={SIDES.map((each) => [each, each])}
        value={side}
        onChange={(next) => setRows(gridOfSide(next, rows))}
      />
      <div ref={grid} class="drawing-grid" data-fine={side > SIDES[0]}>
        {rows.map((row, y) => (
          <div data-row>
            {Array.from(row, (mark, x) => (
              <button
                type="button"
                aria-label={words.square(x + 1, y + 1)}
                aria-pressed={mark !== '.'}
                onClick={() => flip(x, y)}
              >
                {/\d/.test(mark) && mark}
              </button>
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
