import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { isFault } from '../../../bot/judge';
import { reviewTexts } from '../../../locales/en/review';
import { formatNumber } from '../../../locales/format';
import type { JudgedPiece } from '../../../runtime/review/review';

/** The stack's height piece by piece, with a dot at each mistake. A click goes to the nearest piece. */
export function ReviewPlot({ pieces, shown }: { pieces: readonly JudgedPiece[]; shown: Signal<number> }): JSX.Element {
  const top = pieces.reduce((most, { board }) => Math.max(most, board.length), pieces[0].situation.well.height / 2);
  const x = (index: number): number => ((index + 0.5) / pieces.length) * 100;
  const y = (index: number): number => 100 - (pieces[index].board.length / top) * 100;
  const points = pieces.map((_, index) => `${x(index)},${y(index)}`).join(' ');
  const choose = ({ clientX, currentTarget, target }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const nearest = Math.min(Math.max(Math.floor(((clientX - left) / width) * pieces.length), 0), pieces.length - 1);
    shown.value = Number((target as SVGElement).dataset.piece ?? nearest);
    // On a phone, the move is further down.
    document.querySelector('.plans')?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <figure class="pace">
      <figcaption class="caption">{reviewTexts.plot}</figcaption>
      <small class="top">{formatNumber(top)}</small>
      <svg role="img" aria-label={reviewTexts.plot} onClick={choose}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="rules" d="M0 0H100M0 50H100M0 100H100" />
          <polygon points={`${x(0)},100 ${points} ${x(pieces.length - 1)},100`} />
          <polyline points={points} />
          <path class="shown" d={`M${x(shown.value)} 0V100`} />
        </svg>
        {pieces.map(
          ({ grade }, index) =>
            isFault(grade) && (
              <circle
                cx={`${x(index)}%`}
                cy={`${y(index)}%`}
                r={grade === 'blunder' ? 6 : 4}
                data-grade={grade}
                data-piece={index}
              >
                <title>{`${reviewTexts.piece(index + 1)}: ${reviewTexts.grades[grade]}`}</title>
              </circle>
            ),
        )}
      </svg>
      <p class="axis">
        <small>{reviewTexts.piece(1)}</small>
        <small>{reviewTexts.piece(pieces.length)}</small>
      </p>
    </figure>
  );
}
