import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ShotEnded } from '../../../components/pegs/events';
import { canonicalJson } from '../../../engine/digest';
import type { PegLevel } from '../../../formats/peg-level';
import { createLivePegGame } from '../../../game/pegs/peg-game';
import { entriesOf, systemsOfLevel, usableEntries } from '../../../game/pegs/peg-systems';
import { PEG_SYSTEMS } from '../../../modes/pegs/peg-catalogue';
import { findGaps } from '../../../modes/support/surprises';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { useUndoKeys } from '../../devices/use-undo-keys';
import { Button } from '../../parts/button';
import { codeEdition } from '../../state/modes';
import { route } from '../../state/route';
import { benchTexts } from '../../texts/bench-texts';
import { pegTexts } from '../../texts/peg-texts';
import { texts } from '../../texts/texts';
import type { Editing } from '../editor/editing';
import { Bench } from '../workbench/bench';
import { BenchFrame, focusWell, refocusAfterMouse } from '../workbench/bench-frame';
import { EventLog } from '../workbench/event-log';
import type { ListDraft } from '../workbench/list-edits';
import { useSystemList } from '../workbench/use-system-list';
import { PegArena } from './peg-arena';
import { inUse, loadPegTable } from './table';
import '../../styles/workbench/index.css';

type PegTable = Awaited<ReturnType<typeof loadPegTable>>;

/** The Workbench over the level in the editor. Its list of systems is part of that level. */
export async function pegBenchOf(editing: Editing<PegLevel>): Promise<JSX.Element> {
  return <PegBench editing={editing} table={await loadPegTable()} />;
}

function differsOnlyInList(level: PegLevel, other?: PegLevel): boolean {
  const { systems, removal } = level;
  return other !== undefined && canonicalJson({ ...other, systems, removal }) === canonicalJson(level);
}

function PegBench({ editing, table }: { editing: Editing<PegLevel>; table: PegTable }): JSX.Element {
  const edited = editing.level.value;
  // A list from a file may have slips. The level keeps them until the list is changed here.
  const level = useMemo(() => ({ ...edited, systems: edited.systems && usableEntries(edited.systems) }), [edited]);
  const hasSlips = canonicalJson(level.systems) !== canonicalJson(edited.systems);
  const [restarts, setRestarts] = useState(0);
  const bench = useMemo(() => new Bench(inUse('bench', createLivePegGame(level, 1)), table.actions), [restarts]);
  useLayoutEffect(() => bench.retune(systemsOfLevel(level)), [bench, level.systems, codeEdition.value]);

  const list: ListDraft = {
    entries: entriesOf(level),
    catalogue: PEG_SYSTEMS,
    surprises: findGaps(systemsOfLevel(level).map(({ system }) => system)),
    edit(systems, subject) {
      const removal = systems.some(({ name, off }) => name === 'fade-in-turn' && !off) ? 'in-turn' : 'together';
      editing.change((old) => ({ ...old, systems, removal }), subject);
    },
  };
  const { element, dialog, shortcuts } = useSystemList(bench, list);
  const leave = (): void => void (route.value = { screen: 'editor', game: 'pegs' });
  // The history is the editor's. A step that changed anything but the list would not show here, so it stops there.
  const { history } = editing;
  const canUndo = differsOnlyInList(edited, history.past.value.at(-1));
  const undo = (): void => {
    if (canUndo) history.undo();
  };
  const redo = (): void => {
    if (differsOnlyInList(edited, history.future.peek().at(-1))) history.redo();
  };
  useScreenKeys({ ...shortcuts, Escape: leave, Enter: focusWell, KeyU: undo });
  useUndoKeys({ undo, redo, endStep: () => history.endStep() });

  return (
    <>
      <main class="page workbench" inert={dialog !== null} onClick={refocusAfterMouse}>
        <header class="toolbar">
          <h1>{benchTexts.title}</h1>
          <p class={hasSlips ? 'warning' : 'note'}>{pegTexts.bench[hasSlips ? 'slips' : 'about']}</p>
          <div class="tools" data-row>
            <Button label={benchTexts.undo} shortcut="KeyU" isIdle={!canUndo} onPress={undo} />
            <Button
              label={pegTexts.bench.reset}
              isIdle={!level.systems}
              onPress={() => editing.change((old) => ({ ...old, systems: null }))}
            />
            <Button label={texts.toEditor} shortcut="Escape" onPress={leave} />
          </div>
        </header>
        {element}
        <BenchFrame
          bench={bench}
          turn={{ label: pegTexts.bench.stepShot, event: ShotEnded }}
          onRestart={() => setRestarts(restarts + 1)}
        >
          <PegArena
            key={bench}
            show={bench.session}
            stage={table.stage}
            controls={bench.controls}
            afterFrame={(events) => bench.note(events)}
          />
        </BenchFrame>
        <section class="card panel">
          <div class="panel-body">
            <EventLog bench={bench} />
          </div>
        </section>
      </main>
      {dialog}
    </>
  );
}
