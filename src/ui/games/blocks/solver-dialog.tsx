import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { situationOf } from '../../../bot/situation';
import { clearsFor, FAILURES_KEPT, type Rate, type RateQuestion } from '../../../bot/solver/rate';
import { writeFumenPages } from '../../../formats/fumen/fumen';
import { patternOfLevel, wellOf, type BlockLevel } from '../../../formats/level/block-level';
import { problem } from '../../../formats/reading/problems';
import { texts } from '../../../locales/en/core';
import { levelTexts } from '../../../locales/en/levels';
import { reasonOf } from '../../../locales/reason';
import { MAX_PATTERN_TEXT } from '../../../pieces/pattern';
import type { BlockGame } from '../../../runtime/blocks/block-game';
import { createGame } from '../../../runtime/blocks/create-game';
import { rowsOfBoard } from '../../../runtime/solver/solve';
import { boardsAlong } from '../../../runtime/solver/steps';
import { CopyButton } from '../../files/copy-button';
import { startSolver, type Solver } from '../../solver/solver';
import { Button, IconButton } from '../../widgets/button';
import { Choice } from '../../widgets/choice';
import { Dialog } from '../../widgets/dialog';
import { Warning } from '../../widgets/refusal';
import { TextField } from '../../widgets/text-field';
import { BoardPreview } from './board-art';
import { patternIn } from './board-edits';
import './solver-dialog.css';
import { PatternNote } from './supply-fields';

type Search = { share: number } | { rate: Rate } | { error: unknown } | null;

function questionOf(level: BlockLevel, pattern: string, lines?: number): RateQuestion {
  const game = createGame({ level: { ...level, board: [], targets: [] } }) as BlockGame;
  const { mobility, canHold = true } = situationOf(game.world, game.systems) ?? {};
  game.dispose();
  if (!mobility) throw problem('beyondTheSolver');
  return { well: wellOf(level), mobility, rows: rowsOfBoard(level.board), pattern, lines, mayHold: canHold };
}

/** The chance of a perfect clear on a level's board, the queues that fail, and solutions. */
export function SolverDialog({ level, onClose }: { level: BlockLevel; onClose: () => void }): JSX.Element {
  const words = levelTexts.solver;
  const [text, setText] = useState(patternOfLevel(level) || '*p7');
  const [search, setSearch] = useState<Search>(null);
  const [lines, setLines] = useState<number>();
  const clears = clearsFor(rowsOfBoard(level.board), wellOf(level).width);
  const solver = useRef<Solver | null>(null);
  const pattern = patternIn(level, text);
  const stop = (): void => {
    solver.current?.stop();
    solver.current = null;
    setSearch(null);
  };
  const solve = (rows = lines): void => {
    stop();
    setLines(rows);
    if (pattern instanceof Error) return;
    const show = (next: Search): void => {
      if (solver.current === own) setSearch(next);
    };
    const own: Solver = (solver.current = startSolver((share) => show({ share })));
    show({ share: 0 });
    void own.jobs
      .then((jobs) => jobs.rate(questionOf(level, text, rows)))
      .then(
        (rate) => show({ rate }),
        (error: unknown) => show({ error }),
      )
      .finally(own.stop);
  };
  useLayoutEffect(() => {
    if (level.board.length > 0 || patternOfLevel(level)) solve();
    return stop;
  }, []);
  const isRunning = search !== null && 'share' in search;

  return (
    <Dialog title={words.title} keys={{ Escape: onClose, Enter: () => solve() }}>
      <div class="solver-question" data-row>
        <TextField
          label={levelTexts.blocks.queue}
          value={text}
          most={MAX_PATTERN_TEXT}
          takesFocus
          onChange={(typed) => {
            stop();
            setText(typed);
          }}
        />
        <Button
          label={isRunning ? texts.cancel : words.solve}
          onPress={isRunning ? stop : () => solve()}
          isPrimary={!isRunning}
        />
      </div>
      {clears.length > 1 && (
        <Choice
          look="tabs"
          label={words.rows}
          options={clears.map((clear) => [clear.lines, words.rowCount(clear.lines)])}
          value={search && 'rate' in search ? search.rate.lines : (lines ?? 0)}
          onChange={solve}
        />
      )}
      {!(search && 'rate' in search) && <PatternNote pattern={pattern} />}
      {isRunning && <progress aria-label={words.title} value={search.share} />}
      {search && 'error' in search && <Warning text={reasonOf(search.error)} />}
      {search && 'rate' in search && <Answer level={level} rate={search.rate} />}
      <Button label={texts.back} shortcut="Escape" onPress={onClose} />
    </Dialog>
  );
}

function Answer({ level, rate }: { level: BlockLevel; rate: Rate }): JSX.Element {
  const words = levelTexts.solver;
  const { queues, solved, lines, failures, solutions } = rate;
  const [[place, step], setShown] = useState([0, 1]);
  const solution = solutions.at(place);
  const boards = solution ? [level.board, ...boardsAlong(level.board, wellOf(level), solution.way)] : [];
  const board = [...(boards.at(step) ?? [])];
  return (
    <>
      <p role="status">
        <strong>{words.chance(solved / queues)}</strong> · {words.solved(solved, queues, lines)}
      </p>
      {solution && (
        <>
          <BoardPreview level={{ ...level, board, targets: board.map(() => ''), shape: [] }} />
          <Stepper
            label={words.solution(solution.queue)}
            at={place + 1}
            least={1}
            most={solutions.length}
            onChange={(next) => setShown([next - 1, 1])}
          />
          <Stepper
            label={words.step}
            at={step}
            least={0}
            most={boards.length - 1}
            onChange={(next) => setShown([place, next])}
          />
          <CopyButton
            label={texts.sharing.copyFumen}
            text={() => writeFumenPages(boards.map((each) => ({ board: each, comment: solution.queue })))}
            whyNot={texts.sharing.boardTooLarge}
          />
        </>
      )}
      {failures.length > 0 && (
        <details>
          <summary>{words.failures(queues - solved)}</summary>
          <p class="failures" tabindex={0}>
            {failures.join(' ')}
            {failures.length === FAILURES_KEPT && ' …'}
          </p>
        </details>
      )}
    </>
  );
}

interface StepperProps {
  readonly label: string;
  readonly at: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (at: number) => void;
}

function Stepper({ label, at, least, most, onChange }: StepperProps): JSX.Element {
  const words = levelTexts.solver;
  return (
    <div class="stepper" role="group" aria-label={label} data-row>
      <IconButton
        icon="left"
        label={words.previous}
        isIdle={at === least}
        onPress={() => onChange(Math.max(at - 1, least))}
      />
      <span role="status">
        {label}: {at}/{most}
      </span>
      <IconButton
        icon="right"
        label={words.next}
        isIdle={at === most}
        onPress={() => onChange(Math.min(at + 1, most))}
      />
    </div>
  );
}
