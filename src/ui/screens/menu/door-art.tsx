import type { JSX } from 'preact';
import { usualKindOf } from '../../../geometry/shapes';
import { TileArt, useHueLooks } from '../../../player/hud/cell-art';
import { Disc } from '../../../player/hud/disc';

/** A `*` is a grey cell that is a target. */
const BOARDS = {
  solo: ['..TTT..', '...T...', 'J.....L', 'JJJ.LLL'],
  versus: ['..I....', 'L.I.ZZ.', 'L.I.X.X', 'LLI.X.X'],
  levels: ['.......', '.....OO', '*...*OO', '**.****'],
  gallery: ['.JJ.JJ.', '.JJJJJ.', '..JJJ..', '...J...'],
};

const PEGS = [
  ['blue', 0.7, 1.7],
  ['orange', 1.6, 2.8],
  ['blue', 2.85, 3.4],
  ['orange', 4.15, 3.4],
  ['blue', 5.4, 2.8],
  ['orange', 6.3, 1.7],
] as const;

/** The picture on one of the menu's doors, in a box of 7 × 4. */
export function DoorArt({ name }: { name: keyof typeof BOARDS | 'pegs' | 'workbench' }): JSX.Element {
  return (
    <svg viewBox="0 0 7 4" aria-hidden="true">
      {name === 'pegs' ? <Pegs /> : name === 'workbench' ? <Systems /> : <Board rows={BOARDS[name]} />}
    </svg>
  );
}

function Board({ rows }: { rows: readonly string[] }): JSX.Element {
  const looks = useHueLooks();
  const cells = rows.flatMap((row, y) => Array.from(row, (mark, x) => ({ mark, x, y })));
  return (
    <>
      {cells
        .filter(({ mark }) => mark !== '.')
        .map(({ mark, x, y }) => (
          <>
            <TileArt x={x} y={y} look={looks[usualKindOf(mark.replace('*', 'X'))]} />
            {mark === '*' && <use href="#target" x={x} y={y} />}
          </>
        ))}
    </>
  );
}

function Pegs(): JSX.Element {
  return (
    <>
      <path class="aim" d="M2.5 .15Q3.3 .5 3.7 1.2" />
      <Disc kind="grey ball" x={3.95} y={1.75} radius={0.38} />
      {PEGS.map(([kind, x, y]) => (
        <Disc kind={kind} x={x} y={y} radius={0.52} />
      ))}
    </>
  );
}

/** A list of three, with one on its way in. */
function Systems(): JSX.Element {
  return (
    <>
      {[0, 1, 0].map((isNew, row) => (
        <g class={isNew ? 'row new' : 'row'} transform={`translate(${isNew} ${row * 1.42})`}>
          <rect width="6" height="1.16" rx="0.25" />
          <circle cx="0.62" cy="0.58" r="0.27" />
          <path d={`M1.4 .58h${3.6 - row * 0.7}`} />
        </g>
      ))}
    </>
  );
}
