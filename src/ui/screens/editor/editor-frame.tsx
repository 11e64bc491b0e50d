import type { ComponentChildren, JSX } from 'preact';
import { GOAL_NUMBERS, LEVEL, MAX_HINT, MAX_LEVEL_NAME } from '../../../formats/level';
import type { Level } from '../../../formats/level-file';
import type { Goal } from '../../../modes/support/goals';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { useUndoKeys } from '../../devices/use-undo-keys';
import { Button } from '../../parts/button';
import { Choice, optionsOf } from '../../parts/choice';
import { IconButton } from '../../parts/icon-button';
import { NumberField } from '../../parts/number-field';
import { ShareButtons } from '../../parts/share-buttons';
import { TextField } from '../../parts/text-field';
import { toast } from '../../state/notices';
import { ask } from '../../state/overlays';
import { showLevels } from '../../state/route';
import { levelTexts } from '../../texts/level-texts';
import { texts } from '../../texts/texts';
import type { LevelKind } from '../levels/level-kind';
import { nameOf, playEntry } from '../levels/shelf';
import type { Editing } from './editing';
import { save } from './open';

interface FrameProps<L extends Level> {
  readonly kind: Pick<LevelKind<L>, 'game' | 'obstaclesOf' | 'describeGoal' | 'play'>;
  readonly editing: Editing<L>;
  readonly shortcuts: Readonly<Record<string, () => void>>;
  /** Uses the tool at the canvas's cursor. */
  readonly onApply: () => void;
  readonly canvas: ComponentChildren;
  readonly tools: ComponentChildren;
  readonly fields: ComponentChildren;
  /** The highest target score that is worth a place on the slider. */
  readonly usualScore: number;
  /** Why what was last tried could not be done. */
  readonly complaint?: string | null;
  /** Further ways to share it. */
  readonly exports?: ComponentChildren;
}

const focusCanvas = (): void => document.querySelector<SVGElement>('.canvas')?.focus({ preventScroll: true });

/** After a click on a tool, the keys should work the canvas again. */
function refocusAfterMouse({ detail, target }: MouseEvent): void {
  if (detail > 0 && (target as Element).closest('.tool-box :is(button, [type=radio])')) focusCanvas();
}

/** What the editors of both games share: undo, saving, test play, the name, the goal and sharing. */
export function EditorFrame<L extends Level>({
  kind,
  editing,
  shortcuts,
  onApply,
  canvas,
  tools,
  fields,
  usualScore,
  complaint,
  exports,
}: FrameProps<L>): JSX.Element {
  const words = levelTexts.editor;
  const level: L = editing.level.value;
  const tidied: L = editing.tidied.value;
  const { goal } = level;
  const obstacles = kind.obstaclesOf(tidied);
  const isSaved = editing.saved.value !== null && !editing.isChanged.value;

  const set = (changes: Partial<Level>, subject?: string): void =>
    editing.change((old) => ({ ...old, ...changes }), subject);
  const setGoal = (changes: Partial<Goal>, subject?: string): void => set({ goal: { ...goal, ...changes } }, subject);
  const test = (): void => playEntry(kind, { id: editing.id, level: tidied }, true);
  const isAtRisk = editing.isChanged.value && !editing.isDraftStored.value;
  const leave = async (): Promise<void> => {
    if (!isAtRisk || (await ask(words.leaveQuestion))) showLevels(kind.game);
  };
  const keep = async (): Promise<void> => {
    if (obstacles.length > 0 && !(await ask(words.saveQuestion(obstacles.join(' '))))) return;
    if (await save(editing)) toast(words.saved);
  };

  // Enter and Space use a tool only on the canvas.
  const apply = (): void => {
    if (document.activeElement?.matches('.canvas')) onApply();
  };
  useScreenKeys({
    ...shortcuts,
    Enter: apply,
    Space: apply,
    Escape: () => void leave(),
    KeyP: test,
    KeyS: () => void keep(),
    KeyU: () => editing.history.undo(),
    KeyY: () => editing.history.redo(),
  });
  useUndoKeys(editing.history);

  return (
    <main class="page editor" data-game={kind.game} onClick={refocusAfterMouse}>
      <header class="page-head">
        <h1>{words.title}</h1>
        <p class={isAtRisk ? 'note warning' : 'note'}>
          {isSaved ? words.saved : isAtRisk ? words.notStored : editing.isChanged.value && words.draft}
        </p>
        <div class="tools" data-row>
          <IconButton
            icon="undo"
            label={texts.commands.undo}
            shortcut="KeyU"
            isIdle={editing.history.past.value.length === 0}
            onPress={() => editing.history.undo()}
          />
          <IconButton
            icon="redo"
            label={texts.commands.redo}
            shortcut="KeyY"
            isIdle={editing.history.future.value.length === 0}
            onPress={() => editing.history.redo()}
          />
          <Button label={words.reset} isIdle={!editing.canReset.value} onPress={() => editing.reset()} />
          <Button label={levelTexts.save} shortcut="KeyS" isIdle={isSaved} onPress={() => void keep()} />
          <Button label={words.test} shortcut="KeyP" onPress={test} isPrimary />
          <Button label={texts.toLevels} shortcut="Escape" onPress={() => void leave()} />
        </div>
      </header>
      <section class="card tool-box" aria-label={words.tools}>
        {tools}
      </section>
      <div class="easel">
        {canvas}
        <p class={complaint || obstacles.length > 0 ? 'warning' : 'note'} role="status">
          {complaint ?? (obstacles.length > 0 ? obstacles.join(' ') : kind.describeGoal(tidied))}
        </p>
      </div>
      <section class="card level-fields" aria-label={words.fields}>
        <TextField
          label={levelTexts.name}
          value={level.name}
          most={MAX_LEVEL_NAME}
          onChange={(name) => set({ name }, 'name')}
        />
        <TextField label={words.hint} value={level.hint} most={MAX_HINT} onChange={(hint) => set({ hint }, 'hint')} />
        <Choice
          label={words.goal}
          options={optionsOf(levelTexts.goals)}
          value={goal.kind}
          onChange={(chosen) => setGoal({ kind: chosen })}
        />
        {goal.kind !== 'standard' && (
          <NumberField
            label={words.seconds}
            param={GOAL_NUMBERS.seconds}
            slidesTo={300}
            value={goal.seconds}
            onChange={(seconds) => setGoal({ seconds: Number(seconds) }, 'seconds')}
          />
        )}
        {goal.kind === 'beat-the-score' && (
          <NumberField
            label={words.score}
            param={GOAL_NUMBERS.score}
            slidesTo={usualScore}
            value={goal.score}
            onChange={(score) => setGoal({ score: Number(score) }, 'score')}
          />
        )}
        {fields}
        <div class="tools minor" data-row>
          <ShareButtons format={LEVEL} data={tidied} name={nameOf(tidied)} />
          {exports}
        </div>
      </section>
    </main>
  );
}
