import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Square } from '../../../rules/shapes';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { Choice, optionsOf } from '../../parts/choice';
import { useStage } from '../../play/load-stage';
import { codeEdition } from '../../state/modes';
import { showMenu } from '../../state/route';
import { benchTexts } from '../../texts/bench-texts';
import { Bench } from './bench';
import { BenchGame, focusWell } from './bench-game';
import { CatalogueDialog } from './catalogue-dialog';
import { addSystem, draft, openings, undo } from './draft';
import { Inspector } from './inspector';
import { SharePanel } from './share-panel';
import { SystemList } from './system-list';
import { focusSystem } from './system-row';
import { Toolbar } from './toolbar';
import { stopTrial } from './trial';
import { TrialPanel } from './trial-panel';
import { WellPanel } from './well-panel';
import '../../styles/workbench/index.css';

/** After a change by mouse, the keys should play again at once. A change by keyboard keeps its place. */
function refocusAfterMouse({ detail, target }: MouseEvent): void {
  const control = (target as Element).closest('button, [type=radio], [type=range]');
  if (detail > 0 && control && !control.closest('.dialog')) focusWell();
}

export function WorkbenchScreen(): JSX.Element {
  const stage = useStage();
  const { well, systems } = draft.value;
  const [restarts, setRestarts] = useState(0);
  const [panel, setPanel] = useState<keyof typeof benchTexts.panels>('inspect');
  const [picked, setPicked] = useState<Square>({ x: 0, y: 0 });
  const [openName, setOpenName] = useState<string | null>(null);
  const [isAdding, setIsAdding] = useState(false);

  const afterAdding = useRef<(() => void) | null>(null);

  const bench = useMemo(
    () => new Bench(draft.peek()),
    [stage, restarts, openings.value, well.width, well.height, well.pieces, well.rotation],
  );
  useLayoutEffect(() => {
    window.cellfall.game = bench.session.game;
    bench.retune(draft.peek());
  }, [bench, systems, codeEdition.value]);
  useLayoutEffect(() => {
    // After the dialog has given the focus back to whatever opened it.
    if (afterAdding.current) queueMicrotask(afterAdding.current);
    afterAdding.current = null;
  }, [isAdding]);
  useLayoutEffect(() => () => stopTrial(), []);
  useScreenKeys({
    Escape: showMenu,
    Enter: focusWell,
    KeyU: undo,
    KeyL: () => focusSystem(openName),
    KeyN: () => setIsAdding(true),
  });

  const inspect = (square: Square): void => {
    setPicked(square);
    setPanel('inspect');
  };

  return (
    <>
      <main class="page workbench" inert={isAdding} onClick={refocusAfterMouse}>
        <Toolbar />
        <SystemList bench={bench} openName={openName} onOpen={setOpenName} onAdd={() => setIsAdding(true)} />
        {stage && (
          <BenchGame
            bench={bench}
            stage={stage}
            picked={panel === 'inspect' ? picked : null}
            onPick={inspect}
            onRestart={() => setRestarts((count) => count + 1)}
          />
        )}
        <section class="card panel">
          <Choice
            look="tabs"
            label={benchTexts.panel}
            options={optionsOf(benchTexts.panels)}
            value={panel}
            onChange={setPanel}
          />
          <div class="panel-body">
            {panel === 'inspect' && <Inspector bench={bench} picked={picked} onPick={setPicked} />}
            {panel === 'well' && <WellPanel />}
            {panel === 'trial' && <TrialPanel />}
            {panel === 'share' && <SharePanel />}
          </div>
        </section>
      </main>
      {isAdding && (
        <CatalogueDialog
          onClose={() => setIsAdding(false)}
          onChoose={(system, byPointer) => {
            addSystem(system);
            setOpenName(system.name);
            setIsAdding(false);
            afterAdding.current = byPointer ? focusWell : () => focusSystem(system.name);
          }}
        />
      )}
    </>
  );
}
