import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { withoutEmptyTop } from '../../formats/level/block-level';
import type { Square } from '../../geometry/shapes';
import { workbenchTexts } from '../../locales/en/workbench';
import './board-field.css';
import { Button } from './button';
import { EditorCanvas } from './editor-canvas';

interface BoardFieldProps {
  readonly label: string;
  /** Top row first. */
  readonly rows: readonly string[];
  readonly width: number;
  readonly onChange: (rows: string[]) => unknown;
}

const FEWEST_ROWS = 5;

/** A small board to draw on. It grows as it is filled, and a stroke is one change. */
export function BoardField({ label, rows: given, width, onChange }: BoardFieldProps): JSX.Element {
  const words = workbenchTexts.board;
  const stroke = useRef<string[] | null>(null);
  const [cursor, setCursor] = useState<Square>({ x: 0, y: 0 });
  const height = Math.max(given.length + 2, FEWEST_ROWS);
  const padded = Array.from({ length: height }, (_, y) =>
    (given.at(-1 - y) ?? '').slice(0, width).padEnd(width, '.'),
  ).reverse();
  const rows = stroke.current ?? padded;
  const markAt = ({ x, y }: Square): string => (y >= 0 && rows.at(-1 - y)?.charAt(x)) || '';
  const paint = (at: Square, mark: string): void => {
    const [x, y] = [Math.floor(at.x), Math.floor(at.y)];
    if (!markAt({ x, y })) return;
    stroke.current = (stroke.current ?? rows).map((row, index) =>
      index === height - 1 - y ? row.slice(0, x) + mark + row.slice(x + 1) : row,
    );
    setCursor({ x, y });
  };
  const commit = (): void => {
    const drawn = stroke.current;
    stroke.current = null;
    if (drawn) onChange(withoutEmptyTop(drawn));
  };
  const press = (at: Square, erases: boolean): ((to: Square) => void) => {
    const mark = erases || markAt({ x: Math.floor(at.x), y: Math.floor(at.y) }) !== '.' ? '.' : 'X';
    let last = at;
    paint(at, mark);
    // A fast hand skips squares between two events.
    return (to) => {
      for (let step = 1; step <= width; step++)
        paint({ x: last.x + ((to.x - last.x) * step) / width, y: last.y + ((to.y - last.y) * step) / width }, mark);
      last = to;
    };
  };
  const step = (dx: number, dy: number): boolean => {
    const next = { x: cursor.x + dx, y: cursor.y + dy };
    if (markAt(next)) setCursor(next);
    return markAt(next) !== '' || dy === 0;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!['Space', 'Enter'].includes(event.code) || !(event.target instanceof SVGElement)) return;
    event.preventDefault();
    event.stopPropagation();
    press(cursor, false);
    commit();
  };

  return (
    <div class="board-field" onKeyDown={onKeyDown}>
      <EditorCanvas
        {...{ width, height, label }}
        onArrow={step}
        onPress={press}
        onLift={commit}
        status={words.square(cursor.x + 1, cursor.y + 1, markAt(cursor) !== '.')}
      >
        <rect width={width} height={height} fill="url(#squares)" />
        {rows.flatMap((row, y) =>
          Array.from(
            row,
            (mark, x) =>
              mark !== '.' && <rect class="filled" x={x + 0.06} y={y + 0.06} width={0.88} height={0.88} rx={0.12} />,
          ),
        )}
        <rect class="cursor" x={cursor.x} y={height - 1 - cursor.y} width={1} height={1} rx={0.15} />
      </EditorCanvas>
      <div data-row>
        <Button
          label={words.repeat}
          isIdle={given.length === 0}
          onPress={() => onChange([...given.slice(0, 1), ...given])}
        />
        <Button label={words.clear} isIdle={given.length === 0} onPress={() => onChange([])} />
      </div>
    </div>
  );
}
