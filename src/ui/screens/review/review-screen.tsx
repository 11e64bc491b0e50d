import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { GRADES } from '../../../bot/judge';
import { wordsOfReason } from '../../../bot/reasons';
import { say } from '../../../locales/chosen-language';
import { texts } from '../../../locales/en/core';
import { levelTexts } from '../../../locales/en/levels';
import { replayTexts } from '../../../locales/en/replays';
import { reviewTexts } from '../../../locales/en/review';
import { formatNumber, formatTime } from '../../../locales/format';
import { reasonOf } from '../../../locales/reason';
import { piecesIn, pieceTableOf } from '../../../pieces/piece-table';
import { obstaclesOf } from '../../../runtime/blocks/levels';
import { supplyOf } from '../../../runtime/review/boards-along';
import { levelOfPiece } from '../../../runtime/review/level-of-piece';
import { CopyBoard } from '../../files/copy-button';
import { editNew } from '../../levels/open-editor';
import { modeTitle } from '../../play/mode-words';
import { BackButton } from '../../route/back-button';
import { goUp } from '../../route/route';
import { dropAnswer, tell } from '../../stores/notices';
import { Button, IconButton } from '../../widgets/button';
import { Choice } from '../../widgets/choice';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { PlanView } from './plan-view';
import { ReviewPlot } from './review-plot';
import { tryAgain, worstPieces, type ReviewedGame } from './reviewed-game';

export function ReviewScreen({ game, about }: { game: ReviewedGame; about?: string }): JSX.Element {
  const { replay, review, shown } = game;
  const { pieces, accuracy } = review;
  const [index, worst] = [shown.value, worstPieces(review)];
  const judged = pieces[index];
  const { grade, reason, played, better } = judged;
  const step = (by: number): void => void (shown.value = Math.min(Math.max(index + by, 0), pieces.length - 1));
  const retry = (): void => void tryAgain(game, index);
  const saveAsLevel = (): void => {
    try {
      const level = { ...levelOfPiece(judged), name: reviewTexts.piece(index + 1) };
      const obstacles = obstaclesOf(level).map((obstacle) => levelTexts.blocks.obstacles[obstacle]);
      if (obstacles.length === 0) editNew(level, true);
      else tell(reviewTexts.noLevel(judged.board.length === 0 ? reviewTexts.emptyWell : obstacles.join(' ')));
    } catch (error) {
      tell(reasonOf(error));
    }
  };
  const { queue, hold } = supplyOf(judged);
  useLayoutEffect(() => shown.subscribe((now) => now !== index && dropAnswer()), [index]);
  useScreenKeys({ Enter: retry, Comma: () => step(-1), Period: () => step(1), Escape: goUp });

  return (
    <main class="page review">
      <section class="card quiet">
        <div class="heading">
          <h1>{texts.review}</h1>
          <BackButton />
        </div>
        <p class="accuracy">
          <strong>{reviewTexts.percent(accuracy ?? 0)}</strong>
          <span class="caption">{replayTexts.history.accuracy}</span>
        </p>
        <p class="note">
          <bdi>{about ?? modeTitle(replay.mode)}</bdi>.{' '}
          {review.sureness === 'sure'
            ? reviewTexts.aims[pieces[0].situation.aim]
            : reviewTexts.byItsRules(1000 / review.tapMs)}{' '}
          {reviewTexts.sureness[review.sureness]}
        </p>
        <dl class="grades">
          {GRADES.map((each) => (
            <div data-grade={each}>
              <dt>{reviewTexts.grades[each]}</dt>
              <dd>{formatNumber(pieces.filter((other) => other.grade === each).length)}</dd>
            </div>
          ))}
        </dl>
        <ReviewPlot pieces={pieces} shown={shown} />
      </section>
      <section class="card">
        <h2 class="caption">{worst.length > 0 ? reviewTexts.worst : reviewTexts.noneCostly}</h2>
        {worst.length > 0 && (
          <Choice
            look="tabs"
            label={reviewTexts.worst}
            options={worst.map((each) => [each, reviewTexts.piece(each + 1)])}
            value={index}
            onChange={(each) => (shown.value = each)}
          />
        )}
        <div class="judged" data-row>
          <IconButton icon="back" label={replayTexts.steps.pieces.back} shortcut="Comma" onPress={() => step(-1)} />
          <p role="status" data-grade={grade}>
            <small>
              {[
                reviewTexts.piece(index + 1),
                formatTime(judged.lockMs, 1),
                reviewTexts.inSight(piecesIn(pieceTableOf(replay.well), queue).join(' '), hold),
                judged.situation.pending > 0 && reviewTexts.waiting(judged.situation.pending),
              ]
                .filter(Boolean)
                .join(' · ')}
            </small>
            <span>
              <strong>{reviewTexts.verdicts[grade]}</strong>{' '}
              {reason && grade !== 'good' && reviewTexts.because(say(wordsOfReason(reason)))}
            </span>
          </p>
          <IconButton
            icon="forward"
            label={replayTexts.steps.pieces.forward}
            shortcut="Period"
            onPress={() => step(1)}
          />
        </div>
        <div class="plans">
          <PlanView title={reviewTexts.played} judged={judged} plan={played} />
          {better && <PlanView title={reviewTexts.better} judged={judged} plan={better} />}
        </div>
        <div class="actions" data-row>
          <Button label={reviewTexts.tryAgain} shortcut="Enter" onPress={retry} isPrimary />
        </div>
        <div class="tools minor" data-row>
          <Button label={reviewTexts.saveAsLevel} onPress={saveAsLevel} />
          <CopyBoard position={() => [judged.board, queue, hold]} />
        </div>
      </section>
    </main>
  );
}
