import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Plan } from '../../../bot/search';
import { gridOfSituation, hasRows } from '../../../bot/situation';
import { clearName } from '../../../components/events.cues';
import { squaresOf } from '../../../geometry/grid';
import type { Square } from '../../../geometry/shapes';
import { say } from '../../../locales/chosen-language';
import { reviewTexts } from '../../../locales/en/review';
import { kindIn, pieceTableOf } from '../../../pieces/piece-table';
import { Tiles, useHueLooks } from '../../../player/hud/cell-art';
import type { HueLook } from '../../../player/looks/appearance';
import { placeLooks } from '../../../runtime/blocks/drawing';
import { boardAfter } from '../../../runtime/review/boards-along';
import type { JudgedPiece } from '../../../runtime/review/review';

const FEWEST_ROWS = 10;

/** A move on its board, and the board after the best that could follow it. */
export function PlanView({ title, judged, plan }: { title: string; judged: JudgedPiece; plan: Plan }): JSX.Element {
  const { situation, board, played, better } = judged;
  const grid = gridOfSituation(situation);
  const [{ pose }, ...later] = plan.moves;
  const letterOf = ({ kind }: typeof pose): string => grid.shapes[kind].letter;
  // Every picture of a piece is as high as the highest needs to be.
  const rows = Math.max(
    FEWEST_ROWS,
    Math.max(board.length, Math.min(situation.pending, situation.well.height)) + 1,
    ...[played, better ?? played].flatMap(({ moves, raised }) => [
      boardAfter(judged, moves).board.length + raised + 1,
      ...squaresOf(grid, moves[0].pose).map(({ y }) => y + 2),
    ]),
  );
  const clearsOf = (moves: Plan['moves']): string =>
    moves
      .flatMap((move) => (move.lines > 0 ? say(clearName(move.lines, move.spin, letterOf(move.pose))) : []))
      .join(', ');
  const now = hasRows(situation) && clearsOf(plan.moves.slice(0, 1));
  return (
    <section class="plan" aria-label={title}>
      <h3>
        {title} {pose.kind !== situation.piece.kind && <small>{reviewTexts.withHold}</small>}
      </h3>
      <Picture
        {...{ judged, rows, board }}
        label={title}
        waiting={situation.pending}
        piece={squaresOf(grid, pose).map((square, part) => ({
          ...square,
          letter: grid.shapes[grid.shapes[pose.kind].cellKinds?.[part] ?? pose.kind].letter,
        }))}
      />
      {later.length > 0 && (
        <Picture
          {...{ judged, rows }}
          label={reviewTexts.later(later.length)}
          // Where its holes will be can't be known.
          board={[...boardAfter(judged, plan.moves).board, ...Array<string>(plan.raised).fill('X'.repeat(grid.width))]}
        />
      )}
      <p class="note">
        {now && `${reviewTexts.now}: ${now}. `}
        {later.length > 0 && `${reviewTexts.later(later.length)}: ${clearsOf(later) || reviewTexts.noClears}.`}
      </p>
    </section>
  );
}

interface PictureProps {
  readonly judged: JudgedPiece;
  readonly label: string;
  readonly rows: number;
  readonly board: readonly string[];
  /** Lines of garbage. */
  readonly waiting?: number;
  readonly piece?: readonly (Square & { readonly letter: string })[];
}

function Picture({ judged, label, rows, board, piece, waiting = 0 }: PictureProps): JSX.Element {
  const { well } = judged.situation;
  const [table, { ofKinds, hues }] = useMemo(() => [pieceTableOf(well), placeLooks(well)], []);
  const looks = useHueLooks(hues);
  const cellOf = (letter: string, x: number, y: number): Square & { look: HueLook } => ({
    x,
    y: rows - 1 - y,
    look: looks[ofKinds[kindIn(table, letter)]],
  });
  return (
    <svg viewBox={`0 0 ${well.width} ${rows}`} preserveAspectRatio="xMidYMax" role="img" aria-label={label}>
      <rect width={well.width} height={rows} fill="url(#squares)" />
      <g opacity={piece ? 0.4 : 0.85}>
        <Tiles
          cells={board
            .toReversed()
            .flatMap((row, y) => Array.from(row).flatMap((letter, x) => (letter === '.' ? [] : cellOf(letter, x, y))))}
        />
      </g>
      <Tiles cells={piece?.map(({ x, y, letter }) => cellOf(letter, x, y)) ?? []} />
      {waiting > 0 && <rect class="waiting-garbage" y={rows - waiting} width={0.3} height={waiting} />}
    </svg>
  );
}
