import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { canonicalJson } from '../../../engine/digest';
import type { Level } from '../../../formats/level/level-file';
import { texts } from '../../../locales/en/core';
import { workbenchTexts } from '../../../locales/en/workbench';
import { warningsBetween } from '../../../rulesets/order-warnings';
import type { Editing } from '../../levels/editing';
import type { GameLevels, LevelSystems } from '../../levels/game-levels';
import { editingOf } from '../../levels/open-editor';
import { loadLevels } from '../../levels/play-level';
import { loadAdapter, type GameAdapter } from '../../play/game-adapter';
import { goUp } from '../../route/route';
import { Button } from '../../widgets/button';
import { EventLog } from './inspector';
import type { ListDraft } from './list-edits';
import { WorkbenchFrame } from './workbench-frame';
import { WorkbenchGame } from './workbench-game';
import { useWorkbenchSession } from './workbench-session';

interface LevelWorkbenchProps {
  readonly adapter: GameAdapter;
  readonly levels: GameLevels;
  readonly systems: LevelSystems<Level>;
  readonly editing: Editing<Level>;
}

export async function openLevelWorkbench(id: string): Promise<JSX.Element | null> {
  const editing = await editingOf(id);
  const levels = editing && (await loadLevels(editing.level.peek().game));
  if (!editing || !levels?.systems) return null;
  return (
    <LevelWorkbench
      adapter={await loadAdapter(levels.game)}
      levels={levels}
      systems={levels.systems}
      editing={editing}
    />
  );
}

/** The Workbench over the level in the editor. Its list of systems is part of that level. */
function LevelWorkbench({ adapter, levels, systems, editing }: LevelWorkbenchProps): JSX.Element {
  const words = workbenchTexts.ofLevel;
  const edited = editing.level.value;
  // A list from a file may have slips. The level keeps them until the list is changed here.
  const level = useMemo(() => systems.usable(edited), [edited]);
  const hasSlips = canonicalJson(level) !== canonicalJson(edited);
  const [session, restart] = useWorkbenchSession(adapter, {
    createGame: () => levels.createGame(level),
    gameKeys: [],
    listsOf: () => ({ systems: systems.systemsOf(level) }),
    listKey: level,
  });
  const list: ListDraft = {
    entries: systems.entriesOf(level),
    catalogue: systems.catalogue,
    orderWarnings: warningsBetween(systems.systemsOf(level)),
    edit: (entries, subject) => editing.change((old) => systems.withEntries(old, entries), subject),
  };

  // The history is the editor's. A step that changed anything but the list would not show here, so it stops there.
  const { history } = editing;
  const differsOnlyInList = (other?: Level): boolean =>
    other !== undefined && canonicalJson({ ...other, ...systems.listFieldsOf(edited) }) === canonicalJson(edited);
  const canUndo = differsOnlyInList(history.past.value.at(-1));
  const undo = (): void => {
    if (canUndo) history.undo();
  };
  const redo = (): void => {
    if (differsOnlyInList(history.future.peek().at(-1))) history.redo();
  };
  const steps = { undo, redo, endStep: () => history.endStep() };
  const reset = systems.withEntries(edited, null);

  const toolbar = (
    <header class="toolbar">
      <h1>{workbenchTexts.title}</h1>
      <p class={hasSlips ? 'warning' : 'note'}>{words[hasSlips ? 'slips' : 'about']}</p>
      <div class="tools" data-row>
        <Button label={workbenchTexts.undo} shortcut="KeyU" isIdle={!canUndo} onPress={undo} />
        <Button
          label={words.reset}
          isIdle={canonicalJson(reset) === canonicalJson(edited)}
          onPress={() => editing.change(() => reset)}
        />
        <Button label={texts.toEditor} shortcut="Escape" onPress={goUp} />
      </div>
    </header>
  );

  return (
    <WorkbenchFrame {...{ session, list, steps, toolbar }}>
      <WorkbenchGame session={session} onRestart={restart} />
      <section class="card panel">
        <div class="panel-body">
          <EventLog session={session} />
        </div>
      </section>
    </WorkbenchFrame>
  );
}
