import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { canonicalJson } from '../../../engine/digest';
import type { RulesetFile } from '../../../formats/ruleset/ruleset-file';
import { handlingOf } from '../../../formats/settings/settings';
import type { Square } from '../../../geometry/shapes';
import { workbenchTexts } from '../../../locales/en/workbench';
import { createBlockGame, type BlockGame } from '../../../runtime/blocks/block-game';
import { resolveOptions } from '../../../runtime/blocks/options';
import { modeOf } from '../../../runtime/lists/ruleset-mode';
import { LocalMatch, seatOfLevel, type Entrant } from '../../../runtime/match/match';
import { matchRuleset, type MatchRules } from '../../../runtime/match/match-ruleset';
import { botAnswers } from '../../match/bot-thread';
import type { GameAdapter } from '../../play/game-adapter';
import { savesEdition, settings } from '../../stores/saves';
import { Choice, optionsOf } from '../../widgets/choice';
import { draft, draftAsList, history } from './draft';
import { followOtherTabs } from './drafts';
import { Inspector, SquarePicker } from './inspector';
import { MatchPanel, rivals, Rivals } from './match-panel';
import { SharePanel } from './share-panel';
import { Toolbar } from './toolbar';
import { stopTrial } from './trial';
import { TrialPanel } from './trial-panel';
import { WellPanel } from './well-panel';
import { WorkbenchFrame } from './workbench-frame';
import { WorkbenchGame } from './workbench-game';
import { useWorkbenchSession } from './workbench-session';
import { ownOf } from '../../../rulesets/scripts/loaded';
import { CodePanel } from './code/code-panel';
import { hasFailed, openCode, shownPanel, turnIntoScript, useScriptFailures } from './code/scripts';

function gameOfRuleset(file: RulesetFile, bots: readonly Entrant[]): BlockGame | LocalMatch {
  const start = resolveOptions({ mode: modeOf(file), handling: handlingOf(settings.peek()) });
  const begin = (rules: MatchRules): BlockGame | LocalMatch =>
    bots.length > 0
      ? new LocalMatch({ ...start, rules, wins: 1, seats: [{ who: {}, handling: start.handling }, ...bots] })
      : createBlockGame({ ...start, rules });
  try {
    if (!hasFailed(file)) return begin(rulesOf(file, bots.length));
  } catch {
    // It fails again in a tick, where it is named.
  }
  // A system that failed while setting up gets its place by a retune.
  return begin({ ...start.rules, systems: [], match: [] });
}

function rulesOf(file: RulesetFile, bots: number): MatchRules {
  return bots > 0 ? matchRuleset(modeOf(file)) : { ...modeOf(file).resolved, match: [] };
}

export function WorkbenchScreen({ adapter }: { adapter: GameAdapter }): JSX.Element {
  const { well, systems, matchSystems, scripts = [] } = draft.value;
  const { level } = rivals.value;
  const bots = rivals.value.count;
  const sources = scripts.map(({ source }) => source).join();
  // A game's rotation and randomizers are its own from the start.
  const ownSources = ownOf(scripts)
    .map(({ script }) => script?.source)
    .join();
  const panel = shownPanel.value;
  const setPanel = (next: typeof panel): void => {
    shownPanel.value = next;
    // On a phone, the code has another place than the other panels.
    requestAnimationFrame(() => document.querySelector('.panel .tabs')?.scrollIntoView({ block: 'nearest' }));
  };
  const [picked, setPicked] = useState<Square>({ x: 0, y: 0 });
  const [session, restart]: ReturnType<typeof useWorkbenchSession> = useWorkbenchSession(adapter, {
    createGame: () =>
      gameOfRuleset(
        draft.peek(),
        Array.from({ length: bots }, () =>
          seatOfLevel(
            level,
            botAnswers(() => session.loop),
          ),
        ),
      ),
    gameKeys: [
      history.present.value.opening,
      ownSources,
      bots,
      level,
      canonicalJson([well, systems.flatMap(({ rule, off }) => (rule?.when === 'start' && !off ? rule : []))]),
    ],
    listsOf: () => rulesOf(draft.peek(), bots),
    listKey: useMemo(() => ({}), [systems, matchSystems, sources]),
  });
  useScriptFailures(session, sources, restart);
  useLayoutEffect(() => () => stopTrial(), []);
  useEffect(() => void followOtherTabs(), [savesEdition.value]);

  const inspect = (square: Square): void => {
    setPicked(square);
    setPanel('inspect');
  };

  return (
    <WorkbenchFrame
      session={session}
      list={{ ...draftAsList(), openCode, turnIntoScript }}
      steps={history}
      toolbar={<Toolbar />}
    >
      <WorkbenchGame
        session={session}
        onRestart={restart}
        ranking={modeOf(draft.value)}
        overStage={<SquarePicker width={well.width} picked={panel === 'inspect' ? picked : null} onPick={inspect} />}
      >
        {session.match && <Rivals key={session} session={session} match={session.match} />}
      </WorkbenchGame>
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
          {panel === 'code' && <CodePanel loop={session.loop} />}
          {panel === 'match' && <MatchPanel session={session} />}
          {panel === 'well' && <WellPanel />}
          {panel === 'trial' && <TrialPanel />}
          {panel === 'share' && <SharePanel />}
        </div>
      </section>
    </WorkbenchFrame>
  );
}
