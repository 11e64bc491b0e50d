import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { GOAL_NUMBERS, LEVEL, MAX_HINT, MAX_LEVEL_NAME } from '../../../formats/level/level';
import type { Level } from '../../../formats/level/level-file';
import { texts } from '../../../locales/en/core';
import { levelTexts } from '../../../locales/en/levels';
import { isTimedGoal, type Goal } from '../../../rulesets/goals';
import { ShareButtons } from '../../files/copy-button';
import { CreditNote } from '../../gallery/credit-note';
import { PublishButton } from '../../gallery/publish-button';
import type { Editing } from '../../levels/editing';
import type { GameLevels } from '../../levels/game-levels';
import { nameOf } from '../../levels/level-list';
import { editingOf, followStorage, saveLevel } from '../../levels/open-editor';
import { loadLevels, playLevel } from '../../levels/play-level';
import { goUp } from '../../route/route';
import { dropAnswer, toast } from '../../stores/notices';
import { ask } from '../../stores/overlays';
import { restoreRulesets } from '../../stores/rulesets';
import { savesEdition } from '../../stores/saves';
import { Button, IconButton } from '../../widgets/button';
import { Choice, optionsOf } from '../../widgets/choice';
import { NumberField } from '../../widgets/number-field';
import { TextField } from '../../widgets/text-field';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { useUndoKeys } from '../../widgets/use-undo-keys';
import '../levels/levels.css';
import './editor.css';

export async function openEditor(id: string): Promise<JSX.Element | null> {
  const [editing] = await Promise.all([editingOf(id), restoreRulesets()]);
  const levels = editing && (await loadLevels(editing.level.peek().game));
  return levels && <EditorScreen key={editing} levels={levels} editing={editing} />;
}

const USUAL_GOALS: Goal['kind'][] = ['standard', 'time-attack', 'beat-the-score', 'dodge'];

const focusCanvas = (): void => document.querySelector<SVGElement>('.canvas')?.focus({ preventScroll: true });

/** After a click on a tool, the keys should work the canvas again. */
function refocusAfterMouse({ detail, target }: MouseEvent): void {
  if (detail > 0 && (target as Element).closest('.tool-box :is(button, [type=radio])')) focusCanvas();
}

/** What the editors of both games share: undo, saving, test play, the name, the goal and sharing. */
function EditorScreen({ levels, editing }: { levels: GameLevels; editing: Editing<Level> }): JSX.Element {
  const {
    shortcuts,
    onApply,
    canvas,
    tools,
    fields,
    usualScore,
    goals = USUAL_GOALS,
    complaint,
    exports,
  } = levels.useEditor(editing);
  const words = levelTexts.editor;
  const level = editing.level.value;
  const tidied = editing.tidied.value;
  const { goal } = level;
  const obstacles = levels.obstaclesOf(tidied);
  const status = editing.status.value;
  const isSaved = status === 'saved';

  const set = (changes: Partial<Pick<Level, 'name' | 'hint' | 'goal'>>, subject?: string): void =>
    editing.change((old) => ({ ...old, ...changes }), subject);
  const setGoal = (changes: Partial<Goal>, subject?: string): void => set({ goal: { ...goal, ...changes } }, subject);
  const test = (): void => playLevel(levels, { id: editing.id, level: tidied }, true);
  const isAtRisk = status === 'notStored';
  const leave = async (): Promise<void> => {
    if (!isAtRisk || (await ask(words.leaveQuestion))) goUp();
  };
  const keep = async (): Promise<void> => {
    if (obstacles.length > 0 && !(await ask(words.saveQuestion(obstacles.join(' '))))) return;
    if (await saveLevel(editing)) toast(words.saved);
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
  // Why it could not be tested, or copied, may no longer hold.
  useLayoutEffect(() => editing.level.subscribe((now) => now !== level && dropAnswer()), [level]);
  useEffect(() => void followStorage(editing), [savesEdition.value]);

  return (
    <main class="page editor" data-game={levels.game} onClick={refocusAfterMouse}>
      <header class="page-head">
        <h1>{words.title}</h1>
        <p class={isAtRisk ? 'note warning' : 'note'}>{status && words[status]}</p>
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
          {complaint ?? (obstacles.length > 0 ? obstacles.join(' ') : levels.describeGoal(tidied))}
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
          options={optionsOf(levelTexts.goals).filter(([kind]) => goals.includes(kind) || goal.kind === kind)}
          value={goal.kind}
          onChange={(chosen) => setGoal({ kind: chosen })}
        />

        {isTimedGoal(goal.kind) && (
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
          <PublishButton file={tidied} test={test} />
          {exports}
        </div>
        <CreditNote credit={level.credit} />
      </section>
    </main>
  );
}
