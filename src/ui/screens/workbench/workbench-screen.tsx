import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { modeOf } from '../../../game/tuning';
import { resolveRules } from '../../../modes/support/resolved-rules';
import type { Square } from '../../../rules/shapes';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { useUndoKeys } from '../../devices/use-undo-keys';
import { Choice, optionsOf } from '../../parts/choice';
import { useStage } from '../../play/load-stage';
import { codeEdition } from '../../state/modes';
import { showMenu } from '../../state/route';
import { benchTexts } from '../../texts/bench-texts';
import { Bench, gameOfRuleset } from './bench';
import { focusWell, refocusAfterMouse } from './bench-frame';
import { BenchGame } from './bench-game';
import { draft, draftAsList, history } from './draft';
import { Inspector } from './inspector';
import { SharePanel } from './share-panel';
import { Toolbar } from './toolbar';
import { stopTrial } from './trial';
import { TrialPanel } from './trial-panel';
import { useSystemList } from './use-system-list';
import { WellPanel } from './well-panel';
import '../../styles/workbench/index.css';

export function WorkbenchScreen(): JSX.Element {
  const stage = useStage();
  const { well, systems } = draft.value;
  const [restarts, setRestarts] = useState(0);
  const [panel, setPanel] = useState<keyof typeof benchTexts.panels>('inspect');
  const [picked, setPicked] = useState<Square>({ x: 0, y: 0 });
  const bench = useMemo(
    () => new Bench(gameOfRuleset(draft.peek())),
    [stage, restarts, history.present.value.opening, well.width, well.height, well.pieces, well.rotation],
  );
  useLayoutEffect(() => bench.retune(resolveRules(modeOf(draft.peek())).systems), [bench, systems, codeEdition.value]);
  useLayoutEffect(() => () => stopTrial(), []);
  const { element, dialog, shortcuts } = useSystemList(bench, draftAsList());
  useScreenKeys({ ...shortcuts, Escape: showMenu, Enter: focusWell, KeyU: () => history.undo() });
  useUndoKeys(history);

  const inspect = (square: Square): void => {
    setPicked(square);
    setPanel('inspect');
  };

  return (
    <>
      <main class="page workbench" inert={dialog !== null} onClick={refocusAfterMouse}>
        <Toolbar />
        {element}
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
      {dialog}
    </>
  );
}
