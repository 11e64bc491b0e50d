import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { canonicalJson } from '../../../engine/digest';
import type { RulesetFile } from '../../../formats/ruleset/ruleset-file';
import { handlingOf } from '../../../formats/settings/settings';
import type { Square } from '../../../geometry/shapes';
import { workbenchTexts } from '../../../locales/en/workbench';
import { createBlockGame, type BlockGame } from '../../../runtime/blocks/block-game';
import { resolveOptions } from '../../../runtime/blocks/options';
import { modeOf } from '../../../runtime/lists/ruleset-mode';
import type { GameAdapter } from '../../play/game-adapter';
import { savesEdition, settings } from '../../stores/saves';
import { Choice, optionsOf } from '../../widgets/choice';
import { draft, draftAsList, history } from './draft';
import { followOtherTabs } from './drafts';
import { Inspector, SquarePicker } from './inspector';
import { SharePanel } from './share-panel';
import { Toolbar } from './toolbar';
import { stopTrial } from './trial';
import { TrialPanel } from './trial-panel';
import { WellPanel } from './well-panel';
import { WorkbenchFrame } from './workbench-frame';
import { WorkbenchGame } from './workbench-game';
import { useWorkbenchSession } from './workbench-session';

function gameOfRuleset(file: RulesetFile): BlockGame {
  const start = resolveOptions({ mode: modeOf(file), handling: handlingOf(settings.peek()) });
  try {
    return createBlockGame(start);
  } catch {
    // A system failed while setting up. Started bare and then retuned, it fails in a tick, where it is named.
    return createBlockGame({ ...start, rules: { ...start.rules, systems: [] } });
  }
}

export function WorkbenchScreen({ adapter }: { adapter: GameAdapter }): JSX.Element {
  const { well, systems } = draft.value;
  const [panel, setPanel] = useState<keyof typeof workbenchTexts.panels>('inspect');
  const [picked, setPicked] = useState<Square>({ x: 0, y: 0 });
  const [session, restart] = useWorkbenchSession(adapter, {
    createGame: () => gameOfRuleset(draft.peek()),
    gameKeys: [
      history.present.value.opening,
      canonicalJson([well, systems.flatMap(({ rule, off }) => (rule?.when === 'start' && !off ? rule : []))]),
    ],
    systemsOf: () => modeOf(draft.peek()).resolved.systems,
    listKey: systems,
  });
  useLayoutEffect(() => () => stopTrial(), []);
  useEffect(() => void followOtherTabs(), [savesEdition.value]);

  const inspect = (square: Square): void => {
    setPicked(square);
    setPanel('inspect');
  };

  return (
    <WorkbenchFrame session={session} list={draftAsList()} steps={history} toolbar={<Toolbar />}>
      <WorkbenchGame
        session={session}
        onRestart={restart}
        ranking={modeOf(draft.value)}
        overStage={<SquarePicker width={well.width} picked={panel === 'inspect' ? picked : null} onPick={inspect} />}
      />
      <section class="card panel">
        <Choice
          look="tabs"
          label={workbenchTexts.panel}
          options={optionsOf(workbenchTexts.panels)}
          value={panel}
          onChange={setPanel}
        />
        <div class="panel-body">
          {panel === 'inspect' && <Inspector session={session} picked={picked} onPick={setPicked} />}
          {panel === 'well' && <WellPanel />}
          {panel === 'trial' && <TrialPanel />}
          {panel === 'share' && <SharePanel />}
        </div>
      </section>
    </WorkbenchFrame>
  );
}
